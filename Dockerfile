FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/silence \
    && /opt/silence/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/silence /opt/silence
RUN useradd --system --uid 999 silence && install -d -o silence -m 700 /data
ENV PATH=/opt/silence/bin:$PATH SILENCE_DB=/data/silence.db
USER silence
WORKDIR /data
VOLUME /data
ENTRYPOINT ["silence"]
CMD ["run"]
