FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --system --uid 10001 --home-dir /data castellan \
    && install -d -o castellan /data

USER castellan
WORKDIR /data
VOLUME /data
ENV CASTELLAN_DATABASE=/data/castellan.db PYTHONUNBUFFERED=1
ENTRYPOINT ["castellan"]
CMD ["run"]
