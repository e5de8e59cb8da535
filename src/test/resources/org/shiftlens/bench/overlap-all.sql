COPY (
  SELECT record_days.* EXCLUDE (record, near), shifts.* EXCLUDE (line, day, opens, closes),
         greatest("From", opens) AS "Result From", least("To", closes) AS "Result To",
         round(epoch("Result To" - "Result From") / 3600, 4) AS Hours
  FROM record_days
  JOIN shifts ON "Group" = Plan AND near = day AND "From" < closes AND opens < "To"
  ORDER BY record, "Result From", "Result To", line
) TO 'out.peer.csv';
