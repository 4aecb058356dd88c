package rig

import (
	"context"
	"encoding/json"
	"net/http"
)

// PutInEtcd stores an object's JSON behind the API server's back, as a restore of etcd does. So the object keeps its
// UID, its times and its status. A key is such as /registry/GROUP/PLURAL/NAMESPACE/NAME.
func (c *Cluster) PutInEtcd(ctx context.Context, key string, object []byte) error {
	return c.callEtcd(ctx, "put", map[string][]byte{"key": []byte(key), "value": object})
}

// RemoveFromEtcd removes an object whatever its finalizers are.
func (c *Cluster) RemoveFromEtcd(ctx context.Context, key string) error {
	return c.callEtcd(ctx, "deleterange", map[string][]byte{"key": []byte(key)})
}

func (c *Cluster) callEtcd(ctx context.Context, method string, fields map[string][]byte) error {
	body, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	url := c.env.ControlPlane.Etcd.URL.JoinPath("v3", "kv", method)
	_, err = Request(ctx, loopback, http.MethodPost, url.String(), string(body))
	return err
}
