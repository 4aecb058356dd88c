joinConfiguration:
  #include node-registration.yaml
preKubeadmCommands:
  #include install-command.yaml
files:
  #include install-node.yaml
