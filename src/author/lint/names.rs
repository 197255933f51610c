//! Names that would be marked too often, or never.

use std::collections::{HashMap, HashSet};

use super::Lint;
use crate::author::phrase::{key, words};
use crate::pack::{Entry, Kind, Name, Needs};

/// How many other owners of a name each is compared with. The engine gives up on a name long before.
const MOST_COMPARED: usize = 40;

impl Lint<'_> {
    pub(super) fn names(&mut self) {
        let pack = self.engine.pack();
        let excepted: HashSet<String> =
            pack.topics.iter().flat_map(|topic| &topic.except).map(|text| key(text)).collect();
        // For each topic, whether anything in a text could show it.
        let mut has_evidence: Vec<bool> = pack.topics.iter().map(|topic| !topic.words.is_empty()).collect();
        for entry in pack.entries.iter().filter(|entry| !entry.general) {
            has_evidence[entry.topic] |= entry.names.iter().any(|name| name.rule.needs == Needs::Nothing);
        }

        let mut owners: HashMap<String, Vec<(&Entry, &Name)>> = HashMap::new();
        for entry in &pack.entries {
            if entry.names.is_empty() && entry.told.is_empty() {
                let cure = if entry.kind == Kind::Event { "an alias or a pattern" } else { "an alias" };
                self.warn(entry, "named", format!("nothing can find this entry in a text. Give it {cure}."));
            }
            let mut own = HashSet::new();
            for name in &entry.names {
                let plain = key(&name.text);
                // A name may be listed once with its capitals required and once without.
                let needs_capitals = name.rule.capital && name.text.contains(char::is_uppercase);
                let is_repeat = !own.insert((plain.clone(), needs_capitals)) && !name.text.contains(',');
                let fault = if plain.is_empty() {
                    Some("has no letter or digit, so it cannot be found. Write it in words.".into())
                } else if is_repeat {
                    Some("repeats an earlier name: case, accents and hyphens make no difference. Take it out.".into())
                } else if excepted.contains(&plain) {
                    Some("is in \"except\" too. Take it out of one of them.".into())
                } else {
                    let earlier = owners.entry(plain).or_default();
                    let fault = self
                        .never_marked(entry, name, has_evidence[entry.topic])
                        .or_else(|| self.too_ordinary(entry, name))
                        .or_else(|| clash(entry, name, earlier));
                    earlier.push((entry, name));
                    fault
                };
                if let Some(fault) = fault {
                    let field = if name.text == entry.name { "name" } else { "aliases" };
                    self.warn(entry, field, format!("\"{}\" {fault}", name.text));
                }
            }
        }
    }

    fn never_marked(&self, entry: &Entry, name: &Name, topic_has_evidence: bool) -> Option<String> {
        // Naming the entry plainly, earlier on the page, does as well as a cue.
        let introducible = entry.names.iter().any(|other| other.rule.needs < Needs::Cue || !other.rule.cues.is_empty())
            || entry.kind == Kind::Person && (name.text.contains(' ') || !entry.forenames.is_empty());
        match name.rule.needs {
            _ if !name.rule.cues.is_empty() => None,
            Needs::Cue if !introducible => {
                Some("needs a cue but has none, so it is never marked. Add \"cues\".".into())
            }
            Needs::Page | Needs::Passage if !topic_has_evidence => Some(
                "needs text that is on the topic, but nothing shows the topic. Add \"topic\" words to the pack.".into(),
            ),
            _ => None,
        }
    }

    fn too_ordinary(&self, entry: &Entry, name: &Name) -> Option<String> {
        let words = words(&name.text);
        let [word] = words.as_slice() else { return None };
        let proper = matches!(entry.kind, Kind::Person | Kind::Place | Kind::Work) && word.is_capitalised();
        let unguarded = name.rule.needs == Needs::Nothing && !name.rule.capital;
        (proper && unguarded && self.dictionary.has(&word.plain)).then(|| {
            format!("is also an ordinary word, so every \"{}\" would be marked. Set \"capital\": true.", word.plain)
        })
    }
}

/// Two entries of one name tie, and so neither is marked, unless a rule or their dates choose between them.
fn clash(entry: &Entry, name: &Name, earlier: &[(&Entry, &Name)]) -> Option<String> {
    let chooses = |name: &Name| {
        let rule = &name.rule;
        !rule.cues.is_empty() || !rule.unless.is_empty() || rule.when.is_some() || rule.needs == Needs::Cue
    };
    let parted = |(other, its_name): &&(&Entry, &Name)| {
        let by_date = entry.date.zip(other.date).is_some_and(|(ours, theirs)| ours.distance(theirs) > 0);
        other.id == entry.id || by_date || chooses(name) || chooses(its_name)
    };
    let (other, _) = earlier.iter().take(MOST_COMPARED).find(|owner| !parted(owner))?;
    Some(format!("is a name of \"{}\" too, and no rule parts them. Give one of them \"cues\" or \"when\".", other.id))
}
