# From the clone's root, after `castellan setup`:  docker compose -f deploy/compose.yaml up -d --build
name: castellan

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      CASTELLAN_DATABASE: /data/castellan.db # on the volume, whatever .env says
    volumes:
      - data:/data
    # Docker cannot spare one exit status from restarts. With --hold, a bot that would exit with 2
    # (a bad token, say) logs why and stays there, unhealthy, without calling Discord again.
    command: [run, --hold]
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates by itself

volumes:
  data:
