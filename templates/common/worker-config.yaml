joinConfiguration:
  #include node-registration.yaml
preKubeadmCommands: [/root/prepare-node.sh]
files:
  #include prepare-node.yaml
