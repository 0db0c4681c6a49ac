FROM node:26-trixie AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp && npm install --global --prefix /opt/caifeng /tmp/caifeng-*.tgz

FROM node:26-trixie-slim
COPY --from=build /opt/caifeng /opt/caifeng
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/caifeng/bin:$PATH CAIFENG_DATA=/data CAIFENG_HOST=0.0.0.0 MALLOC_ARENA_MAX=2
USER node
VOLUME /data
EXPOSE 8710
ENTRYPOINT ["caifeng"]
CMD ["start"]
