"""The layout of the store's SQLite file."""

from ..core.records import Claim, Fact

APPLICATION_ID = int.from_bytes(b"ENSU")
FORMAT_VERSION = 2

CLAIM_COLUMNS = ", ".join(f'"{name}"' for name in Claim._fields)
FACT_COLUMNS = ", ".join(f'"{name}"' for name in Fact._fields)
FACT_KEY = ", ".join(f'"{name}"' for name in Fact._fields[:8])

FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE revision (token TEXT NOT NULL);
INSERT INTO revision VALUES (lower(hex(randomblob(8))));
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

FORMAT_2 = """
PRAGMA user_version = 2;
ALTER TABLE loads ADD COLUMN location TEXT NOT NULL DEFAULT '';
CREATE TABLE metadata (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO metadata SELECT 'identity', coalesce(nullif(token, ''), lower(hex(randomblob(8)))) FROM revision;
CREATE TABLE history (number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE);
CREATE TABLE changed_subjects (verb, noun, number INTEGER, PRIMARY KEY (verb, noun)) WITHOUT ROWID;
CREATE INDEX changed_subjects_by_number ON changed_subjects (number);
CREATE TABLE changed_artifacts (name TEXT PRIMARY KEY, number INTEGER);
CREATE TABLE learned_from (artifact, source, PRIMARY KEY (artifact, source)) WITHOUT ROWID;
CREATE INDEX claims_by_other_source ON claims (source) WHERE source != load;
CREATE INDEX claims_of_senses ON claims (verb, general) WHERE general = 1;
CREATE INDEX facts_of_senses ON facts (verb, general, noun) WHERE general;
CREATE INDEX facts_by_value ON facts (relation, value) WHERE relation = 'used_for' OR relation = 'has_value';
CREATE INDEX facts_of_words ON facts (role, attribute, probability) WHERE relation = 'has_feature';
"""
"""What format 2 adds. A new store is made by the same statements that migrate an old one."""
