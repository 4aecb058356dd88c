# A guest's system clock stands still while the guest is saved, and its hardware clock does not.
# So this steps the former forward whenever the latter has jumped. It leaves all else to NTP.
last=
while read -r hardware </sys/class/rtc/rtc0/since_epoch && read -r uptime _ </proc/uptime; do
  lead=$((hardware - ${uptime%.*}))
  if [ $((lead - ${last:-$lead})) -gt 1 ] && [ $((hardware - $(date +%s))) -gt 1 ]; then
    date -u -s "@$hardware"
  fi
  last=$lead
  sleep 0.5
done
