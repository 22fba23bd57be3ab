FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/clubranking \
    && /opt/clubranking/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/clubranking /opt/clubranking
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 1000 clubranking && install -d -o clubranking -g clubranking -m 700 /data
ENV PATH=/opt/clubranking/bin:$PATH CLUBRANKING_DATA=/data PYTHONUNBUFFERED=1
USER clubranking
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=120s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health/')"]
CMD ["clubranking", "serve", "--host", "0.0.0.0"]
