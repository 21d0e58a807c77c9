# From the root of the checkout:  docker build -f deploy/Dockerfile -t pabal .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY internal internal
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/pabal ./cmd/pabal \
    && mkdir /out/data

# It holds root certificates, time zones and /tmp, and no shell.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/pabal /usr/local/bin/pabal
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# With no database setting, pabal.db is made here.
WORKDIR /data
VOLUME /data
ENV PABAL_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/pabal"]
CMD ["serve"]
