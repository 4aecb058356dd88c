package hosts

// Reopen returns a host of the pool that has this one's endpoint. If the pool has closed it, it connects again with
// the same credentials, until the connection has been idle for a while.
func (p *Pool) Reopen(closed *Host) *Host {
	closed.mu.Lock()
	endpoint := closed.endpoint
	closed.mu.Unlock()

	p.mu.Lock()
	open := p.hosts[identity(endpoint)]
	p.mu.Unlock()
	if open != nil {
		return open
	}
	return p.Host(endpoint)
}
