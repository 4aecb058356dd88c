autostart: true
restartPolicy: Always
sshAuthorizedKeys: ["${SSH_AUTHORIZED_KEY}"]
volume:
  #include volume.yaml
networkInterfaces:
  #include interfaces.yaml
