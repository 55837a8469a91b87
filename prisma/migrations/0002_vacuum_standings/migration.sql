-- A rank is counted from the index alone only on pages that vacuum has visited, so it must come by often.
ALTER TABLE "standings" SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_insert_scale_factor = 0.002);
