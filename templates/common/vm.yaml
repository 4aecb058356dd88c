autostart: true
restartPolicy: Always
#include ssh-keys.yaml
volume:
  #include volume.yaml
networkInterfaces:
  #include interfaces.yaml
