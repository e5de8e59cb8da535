COPY (
  WITH covered AS MATERIALIZED (
    SELECT line, opens, closes, "From" AS came, "To" AS went
    FROM (FROM shifts
          WHERE day BETWEEN (SELECT min("From")::DATE FROM records)
                        AND (SELECT max("From")::DATE FROM records))
    LEFT JOIN record_days ON "Group" = Plan AND near = day AND "From" < closes AND opens < "To"),
  -- What lies before each record of a shift, and after its last.
  gaps AS (
    SELECT line, coalesce(max(went) OVER earlier, opens) AS gap_from, came AS gap_to
    FROM covered WHERE came IS NOT NULL
    WINDOW earlier AS (PARTITION BY line, opens ORDER BY came
                       ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    UNION ALL
    SELECT line, coalesce(max(went), opens), closes FROM covered GROUP BY line, opens, closes)
  SELECT '-' AS Employee, '-' AS "Group", '-' AS "From", '-' AS "To", schedule.* EXCLUDE (line),
         gap_from AS "Result From", gap_to AS "Result To",
         round(epoch(gap_to - gap_from) / 3600, 4) AS Hours
  FROM gaps JOIN schedule USING (line)
  WHERE gap_from < gap_to
  ORDER BY gap_from, gap_to, line
) TO 'out.peer.csv';
