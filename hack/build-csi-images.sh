#!/usr/bin/env bash
# Writes the two container images of `make test-csi`: build-csi-images.sh DIRECTORY
# An emulated guest would take minutes to unpack the real ones. These have only the programs that are run, from Debian.
#   driver.tar    the node plugin from bin/, and the programs that the Dockerfile installs for it
#   postgres.tar  PostgreSQL, under the name that the how-to uses
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
mkdir -p "$1"
cd "$1"
PATH=$PATH:/usr/sbin:/sbin

if [ ! -d _debian ]; then
  rm -rf _partial
  "$root/hack/bootstrap.sh" _partial --include=postgresql,e2fsprogs,xfsprogs,mount,busybox-static
  mv _partial _debian
fi

# begin starts a layer with a shell.
begin() {
  rm -rf layer
  mkdir -p layer/{bin,etc,tmp,var/run}
  chmod 1777 layer/tmp layer/var/run
  cp _debian/bin/busybox layer/bin/
  for applet in sh sleep cat mkdir chown su; do ln -s busybox layer/bin/$applet; done
}

# add copies programs or libraries into the layer, with the libraries that they need.
add() {
  { printf '%s\n' "$@"; chroot _debian ldd "$@" | grep -o '/[^ :]*'; } | sort -u | while read -r file; do
    mkdir -p "layer${file%/*}"
    chroot _debian cat "$file" >"layer$file"
    chmod 755 "layer$file"
  done
}

# pack FILE NAME ENTRYPOINT PATH
pack() {
  tar -C layer -cf layer.tar .
  printf '{"architecture":"amd64","os":"linux","config":{"Entrypoint":["%s"],"Env":["PATH=%s"]},"rootfs":{"type":"layers","diff_ids":["sha256:%s"]}}' \
    "$3" "$4" "$(sha256sum <layer.tar | cut -d ' ' -f 1)" >config.json
  printf '[{"Config":"config.json","RepoTags":["%s"],"Layers":["layer.tar"]}]' "$2" >manifest.json
  tar -cf "$1" manifest.json config.json layer.tar
  rm -r layer layer.tar config.json manifest.json
}

begin
add /bin/{mount,umount} /sbin/{blkid,blockdev,fsck,fsck.ext4,mkfs.ext4,resize2fs,dumpe2fs,mkfs.xfs} /usr/sbin/{xfs_growfs,xfs_io}
cp _debian/etc/mke2fs.conf layer/etc/
cp "$root/bin/libvirt-csi-node" layer/
pack driver.tar docker.io/library/machine-api-provider-libvirt:latest /bin/sh /usr/sbin:/sbin:/bin

begin
programs=$(chroot _debian sh -c 'echo /usr/lib/postgresql/*/bin')
add "$programs"/{postgres,initdb,psql,pg_isready} "${programs%/bin}"/lib/{plpgsql,dict_snowball}.so
mkdir -p layer/usr/share
cp -r _debian/usr/share/postgresql layer/usr/share/
printf 'root:x:0:0::/:/bin/sh\npostgres:x:999:999::/tmp:/bin/sh\n' >layer/etc/passwd
printf 'root:x:0:\npostgres:x:999:\n' >layer/etc/group
install -m 755 "$root/test/rig/node/postgres-entrypoint" layer/bin/
pack postgres.tar docker.io/library/postgres:17 /bin/postgres-entrypoint "$programs:/bin"
