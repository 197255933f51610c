//! Reads one entry or claim, with its names, rules and patterns.

use super::{Reader, refer};
use crate::pack::fields::Fields;
use crate::pack::*;

/// In bytes. Looking a name up costs its length, so this keeps a scan linear.
const LONGEST_NAME: usize = 1000;

const ENTRY_FIELDS: &[&str] = &[
    "id",
    "kind",
    "name",
    "summary",
    "date",
    "aliases",
    "forenames",
    "match",
    "named",
    "general",
    "related",
    "participants",
    "told",
    "wikipedia",
    "link",
    "corpus",
    "sources",
];
const ALIAS_FIELDS: &[&str] = &["name", "former", "needs", "cues", "unless", "when", "capital"];
const RULE_FIELDS: &[&str] = &["needs", "cues", "unless", "when", "capital"];
const PATTERN_FIELDS: &[&str] = &["cue", "by", "of", "who", "with", "without", "date", "strength"];
const CLAIM_FIELDS: &[&str] = &["id", "told", "message", "sources"];

impl Reader {
    pub(super) fn entry(&mut self, fields: &Fields) {
        if !fields.expect(ENTRY_FIELDS) {
            return;
        }
        fields.require("kind");
        let general = fields.flag("general").unwrap_or(false);
        let named = fields.flag("named").unwrap_or(true);
        let entry = Entry {
            id: id(fields),
            named,
            kind: fields.choice("kind", &Kind::NAMES).map(|index| Kind::ALL[index]).unwrap_or_default(),
            name: fields.required_text("name").to_owned(),
            summary: fields.text("summary").unwrap_or_default().to_owned(),
            date: fields.period("date"),
            names: self.names(fields, named, if general { Needs::Page } else { Needs::Nothing }),
            forenames: fields.texts("forenames"),
            general,
            related: self.references(fields, "related"),
            participants: self.references(fields, "participants"),
            told: self.patterns(fields),
            wikipedia: fields.text("wikipedia").map(str::to_owned),
            link: link(fields),
            corpus: fields.texts("corpus"),
            sources: fields.texts("sources"),
            topic: 0,
        };
        if entry.kind != Kind::Event && !entry.told.is_empty() {
            fields.report("told", "only an event can have this.");
        }
        if let Some(id) = self.pack.find(&entry.id) {
            self.extends = self.extends.min(self.homes[id.index()].0);
            self.pack.entries[id.index()] = entry;
        }
    }

    fn names(&mut self, entry: &Fields, named: bool, needs: Needs) -> Vec<Name> {
        let mut rule = Rule { needs, ..Rule::default() };
        if let Some(fields) = entry.json.get("match").map(|json| entry.child(json, "match", 0))
            && fields.expect(RULE_FIELDS)
        {
            rule = self.rule(&fields, &rule);
        }
        let plain = |text: &str| Name { text: text.to_owned(), former: false, rule: rule.clone() };
        let mut names = Vec::new();
        if named {
            names.extend(entry.json.get("name").and_then(Json::as_text).map(plain));
        }
        for (number, json) in (1..).zip(entry.list("aliases")) {
            let alias = entry.child(json, "alias", number);
            if let Some(text) = json.as_text() {
                names.push(plain(text));
            } else if alias.expect(ALIAS_FIELDS) {
                let former = alias.flag("former").unwrap_or(false);
                names.push(Name { former, rule: self.rule(&alias, &rule), ..plain(alias.required_text("name")) });
            }
        }
        if names.iter().any(|name| name.text.len() > LONGEST_NAME) {
            entry.report("name", &format!("this or an alias is longer than the limit of {LONGEST_NAME} bytes."));
        }
        names
    }

    fn rule(&mut self, fields: &Fields, inherited: &Rule) -> Rule {
        let needs = fields.choice("needs", &["nothing", "page", "passage", "cue"]);
        Rule {
            needs: needs
                .map_or(inherited.needs, |index| [Needs::Nothing, Needs::Page, Needs::Passage, Needs::Cue][index]),
            cues: self.term(fields, "cues").unwrap_or_else(|| inherited.cues.clone()),
            unless: self.term(fields, "unless").unwrap_or_else(|| inherited.unless.clone()),
            when: fields.period("when").or(inherited.when),
            capital: fields.flag("capital").unwrap_or(inherited.capital),
        }
    }

    fn references(&mut self, fields: &Fields, key: &str) -> Vec<EntryId> {
        let mut found = Vec::new();
        for id in fields.texts(key) {
            found.extend(refer(&self.pack.ids, fields, key, &id));
        }
        found.iter().for_each(|id| self.extends = self.extends.min(self.homes[id.index()].0));
        found
    }

    fn patterns(&mut self, owner: &Fields) -> Vec<Pattern> {
        let mut patterns = Vec::new();
        for (number, json) in (1..).zip(owner.list("told")) {
            let fields = owner.child(json, "pattern", number);
            if !fields.expect(PATTERN_FIELDS) {
                continue;
            }
            fields.require("cue");
            let with = fields.texts("with").iter().map(|source| self.parse_term(&fields, "with", source)).collect();
            let [cue, by, of, who, without] =
                ["cue", "by", "of", "who", "without"].map(|key| self.term(&fields, key).unwrap_or_default());
            let strength = fields.choice("strength", &["dated", "usual", "unique"]);
            let strength = [Strength::Dated, Strength::Usual, Strength::Unique][strength.unwrap_or(1)];
            patterns.push(Pattern { cue, by, of, who, with, without, date: fields.period("date"), strength });
        }
        patterns
    }

    pub(super) fn claim(&mut self, fields: &Fields) {
        if !fields.expect(CLAIM_FIELDS) {
            return;
        }
        fields.require("told");
        fields.texts("sources");
        let claim =
            Claim { id: id(fields), told: self.patterns(fields), message: fields.required_text("message").to_owned() };
        match self.pack.claims.iter_mut().find(|earlier| earlier.id == claim.id) {
            Some(earlier) => *earlier = claim,
            None => self.pack.claims.push(claim),
        }
    }
}

fn id(fields: &Fields) -> String {
    let id = fields.required_text("id");
    if !id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        fields.report_value("id", id, "must have only lower-case letters, digits and hyphens.");
    }
    id.to_owned()
}

fn link(fields: &Fields) -> Option<String> {
    let link = fields.text("link")?;
    if !(link.starts_with("https://") || link.starts_with("http://")) {
        fields.report_value("link", link, "must begin with https:// or http://.");
    }
    Some(link.to_owned())
}
