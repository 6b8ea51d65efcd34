# A worker with every plugin. Untested: this project's checks have no container engine.
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run pack -- /tarballs
WORKDIR /opt/datax
RUN npm init --yes && npm install --omit=dev /tarballs/*.tgz

FROM node:22-slim
COPY --from=build /opt/datax /opt/datax
ENV PATH=/opt/datax/node_modules/.bin:$PATH
USER node
WORKDIR /home/node
# A volume that is mounted here takes this folder's owner.
RUN mkdir .datax
ENTRYPOINT ["datax"]
CMD ["worker"]
