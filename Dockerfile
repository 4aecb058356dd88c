ARG BUILDER=docker.io/library/golang:1.26-bookworm
ARG BASE=docker.io/library/debian:bookworm-slim

FROM ${BUILDER} AS build
ARG VERSION
WORKDIR /src
COPY . .
RUN make build VERSION="${VERSION}"

FROM ${BASE}
# libvirt runs ssh for a qemu+ssh URI that has no credentialsSecret. The CSI node plugin runs the file systems' programs.
RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends libvirt0 openssh-client ca-certificates e2fsprogs xfsprogs \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 65532 --no-create-home --home-dir /tmp manager
COPY --from=build /src/bin/machine-controller-manager /src/bin/libvirt-csi-controller /src/bin/libvirt-csi-node /
USER 65532
ENTRYPOINT ["/machine-controller-manager"]
