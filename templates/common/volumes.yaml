poolNames: ["${LIBVIRT_POOL:=default}"]
quota: "${VOLUME_QUOTA:=0}"
