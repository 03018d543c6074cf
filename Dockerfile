# JupyterLab, Go and gamebook, ready to run notebooks offline. See docs/docker.md.

ARG BASE_IMAGE=debian:12.12-slim
ARG GO_IMAGE=golang:1.26.8-bookworm
ARG MICROMAMBA_IMAGE=mambaorg/micromamba:2.9.0

FROM ${MICROMAMBA_IMAGE} AS micromamba

FROM ${GO_IMAGE} AS jupyter
COPY --from=micromamba /bin/micromamba /usr/local/bin/
COPY docker/environment.yml /tmp/
RUN micromamba create --yes --root-prefix /tmp/mamba --prefix /opt/conda --file /tmp/environment.yml

FROM ${GO_IMAGE} AS programs
ARG GOPROXY
ARG GOSUMDB
ENV CGO_ENABLED=0 GOBIN=/out
WORKDIR /src
COPY . .
ARG VERSION
RUN go install -trimpath -ldflags="-s -w -X github.com/gamebook/gamebook/internal/cli.release=${VERSION}" .

FROM ${BASE_IMAGE}
COPY --from=programs /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=programs /usr/local/go /usr/local/go
COPY --from=jupyter /opt/conda /opt/conda
COPY --from=programs /out/ /usr/local/bin/
COPY docker/jupyter_server_config.json /opt/conda/etc/jupyter/
COPY docker/overrides.json /opt/conda/share/jupyter/lab/settings/
COPY docker/entrypoint.sh docker/warm.sh /usr/local/lib/gamebook/

# Nothing that the kernel needs is in the home folder, so a hub may mount a volume there.
ENV PATH=/usr/local/go/bin:/opt/conda/bin:${PATH} \
    LANG=C.UTF-8 \
    SHELL=/bin/bash \
    CGO_ENABLED=0 \
    GOTOOLCHAIN=local \
    GOPATH=/opt/gamebook/go \
    GOCACHE=/opt/gamebook/go-build \
    GAMEBOOK_CACHE=/opt/gamebook/cache

ARG GOPROXY
ARG GOSUMDB
RUN useradd --uid 1000 --user-group --create-home --shell /bin/bash gamebook \
    && bash /usr/local/lib/gamebook/warm.sh

ENV HOME=/home/gamebook
USER 1000:1000
WORKDIR /work
VOLUME /work
EXPOSE 8888
ENTRYPOINT ["tini", "--", "bash", "/usr/local/lib/gamebook/entrypoint.sh"]
CMD ["lab"]
