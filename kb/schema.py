"""The layout of the store's SQLite file."""

from ..core.records import Claim, Fact

APPLICATION_ID = int.from_bytes(b"ENSU")
FORMAT_VERSION = 1

CLAIM_COLUMNS = ", ".join(f'"{name}"' for name in Claim._fields)
FACT_COLUMNS = ", ".join(f'"{name}"' for name in Fact._fields)
FACT_KEY = ", ".join(f'"{name}"' for name in Fact._fields[:8])

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE revision (token TEXT NOT NULL);
INSERT INTO revision VALUES ('');
CREATE TABLE loads (name TEXT PRIMARY KEY, license, credit, origin, digest, claims INTEGER);
CREATE TABLE exclusions (name TEXT PRIMARY KEY);
CREATE TABLE claims (id INTEGER PRIMARY KEY, load TEXT NOT NULL, {CLAIM_COLUMNS});
CREATE INDEX claims_by_action ON claims (verb, noun);
CREATE INDEX claims_by_load ON claims (load);
CREATE VIEW active_claims AS
    SELECT * FROM claims WHERE load NOT IN exclusions AND source NOT IN exclusions;
CREATE TABLE facts ({FACT_COLUMNS}, PRIMARY KEY ({FACT_KEY})) WITHOUT ROWID;
CREATE INDEX facts_by_noun ON facts (noun);
CREATE TABLE artifacts (name TEXT PRIMARY KEY, data BLOB NOT NULL);
"""
