//! Finishes a pack, as the last step of importing or drafting: it gives a term that has no rule the one that its
//! author would have written.
//!
//! It never asks for evidence of the topic, except for a short form that the author did not list: a teacher's term
//! must be marked even where it is the only one on the page.

mod case;
mod forms;
mod plural;

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use self::case::Usage;
use self::forms::Form;
use super::dictionary::Dictionary;
use super::lookalikes::lookalikes;
use super::phrase::{key, words};
use super::source::{items, kind, names, searched_name};
use crate::pack::Kind;
use crate::text::Shape;

/// Adds rules, other forms of the names, and the lookalikes. Doing it twice changes nothing.
///
/// An entry that overrides one of `bases` is left as it is, like one with a rule.
pub fn finish(pack: &mut Value, bases: &[Value], dictionary: &Dictionary) {
    if !pack.is_object() {
        return;
    }
    let entries = items(pack, "entries");
    let context = Context::new(pack, bases, dictionary);
    let plans: Vec<Option<Plan>> = entries.iter().map(|entry| context.plan(entry)).collect();
    let mut claimants: HashMap<String, usize> = HashMap::new();
    for form in plans.iter().flatten().flat_map(|plan| &plan.forms) {
        *claimants.entry(key(&form.text)).or_default() += 1;
    }
    let entries = pack.get_mut("entries").and_then(Value::as_array_mut).into_iter().flatten();
    for (entry, mut plan) in entries.zip(plans).filter_map(|(entry, plan)| Some((entry, plan?))) {
        // A form that two entries could have, with nothing to part them, is neither's.
        plan.forms.retain(|form| form.cues.is_some() || form.introduced || claimants[&key(&form.text)] == 1);
        plan.apply(entry);
    }
    pack["lookalikes"] = json!(lookalikes(pack, dictionary));
}

/// What the whole pack says about any one term.
struct Context<'a> {
    dictionary: &'a Dictionary<'a>,
    usage: Usage,
    overridden: HashSet<&'a str>,
    /// How many entries list each name. A phrase that the pack excepts counts too.
    listed: HashMap<String, usize>,
    /// How many people have each surname.
    surnames: HashMap<String, usize>,
}

impl<'a> Context<'a> {
    fn new(pack: &Value, bases: &'a [Value], dictionary: &'a Dictionary<'a>) -> Self {
        let entries = items(pack, "entries");
        let (mut listed, mut surnames) = (HashMap::new(), HashMap::new());
        for entry in entries {
            for name in names(entry).map(key).collect::<HashSet<_>>() {
                *listed.entry(name).or_default() += 1;
            }
            if let Some(surname) = forms::surname_of(entry) {
                *surnames.entry(key(&surname)).or_default() += 1;
            }
        }
        listed.extend(items(pack, "except").iter().filter_map(Value::as_str).map(|phrase| (key(phrase), 1)));
        let overridden = bases.iter().flat_map(|base| items(base, "entries")).filter_map(|entry| entry["id"].as_str());
        Context { dictionary, usage: Usage::of(entries), overridden: overridden.collect(), listed, surnames }
    }

    /// `None` for an entry that is to be left as it is.
    fn plan(&self, entry: &Value) -> Option<Plan> {
        let ruled = !entry["match"].is_null() || entry["general"] == true;
        if ruled || self.overridden.contains(entry["id"].as_str()?) {
            return None;
        }
        let name = searched_name(entry);
        let needs_capital = |text: &str| self.usage.needs_capital(text, entry, self.dictionary);
        let aliases = items(entry, "aliases").iter().filter_map(Value::as_str);

        let written = name.into_iter().chain(aliases.clone());
        let mut forms: Vec<Form> = written.flat_map(|written| self.other_forms(written, entry)).collect();
        forms.extend(name.and_then(|name| forms::acronym(name, kind(entry), self.dictionary)));
        forms.extend(self.surname(entry));
        let mut seen = HashSet::new();
        forms.retain(|form| !self.listed.contains_key(&key(&form.text)) && seen.insert(key(&form.text)));

        Some(Plan {
            capital: name.is_some_and(needs_capital),
            cues: name
                .filter(|name| self.listed[&key(name)] > 1)
                .and_then(|_| forms::cues_from_summary(entry, self.dictionary)),
            alias_capitals: aliases.map(needs_capital).collect(),
            forms,
        })
    }

    /// What running text may have in place of one listed name: its bare forms, then their plurals or singulars.
    fn other_forms(&self, written: &str, entry: &Value) -> Vec<Form> {
        let needs_capital = |text: &str| self.usage.needs_capital(text, entry, self.dictionary);
        let mut bare = forms::bare_forms(written, kind(entry));
        for form in &mut bare {
            // "The Mountain" says that its capital is meant, which "Mountain" alone no longer shows.
            form.capital = needs_capital(&form.text) || form.after_article && needs_capital(written);
        }
        let whole = Form { capital: needs_capital(written), ..Form::new(written) };
        let countable = bare.iter().chain(bare.is_empty().then_some(&whole));
        let counted: Vec<Form> = countable.filter_map(|form| self.other_number(form, kind(entry))).collect();
        [bare, counted].concat()
    }

    /// The plural of a concept, or the singular of one that is listed in the plural.
    fn other_number(&self, form: &Form, kind: Kind) -> Option<Form> {
        let acronym = words(&form.text).iter().all(|word| word.token.has(Shape::ALL_CAPS)) && !self.usage.shouts;
        if form.capital || acronym || !matches!(kind, Kind::Idea | Kind::Group | Kind::Office) {
            return None;
        }
        Some(Form { text: plural::other_number(&form.text, self.dictionary)?, ..form.clone() })
    }

    /// A surname that the engine would not find by itself, or that several people share.
    fn surname(&self, entry: &Value) -> Option<Form> {
        let surname = forms::surname_of(entry)?;
        let shared = self.surnames[&key(&surname)] > 1;
        let doubtful = shared || self.dictionary.has(&key(&surname));
        let found_unlisted = entry["name"].as_str().is_some_and(|name| name.ends_with(&surname) && !name.contains(','));
        (shared || !found_unlisted).then(|| Form { capital: doubtful, introduced: doubtful, ..Form::new(&surname) })
    }
}

/// What one entry is to be given.
struct Plan {
    capital: bool,
    cues: Option<String>,
    /// For each alias that is plain text, whether it needs its capital.
    alias_capitals: Vec<bool>,
    forms: Vec<Form>,
}

impl Plan {
    fn apply(self, entry: &mut Value) {
        if !entry["aliases"].is_null() && !entry["aliases"].is_array() {
            return;
        }
        let mut capitals = self.alias_capitals.iter();
        let listed = items(entry, "aliases").iter().map(|alias| match alias.as_str() {
            Some(text) => self.alias(&Form { capital: capitals.next() == Some(&true), ..Form::new(text) }),
            None => alias.clone(),
        });
        let aliases: Vec<Value> = listed.chain(self.forms.iter().map(|form| self.alias(form))).collect();
        if !aliases.is_empty() {
            entry["aliases"] = aliases.into();
        }
        if self.capital {
            entry["match"]["capital"] = true.into();
        }
        if let Some(cues) = self.cues {
            entry["match"]["cues"] = cues.into();
        }
    }

    /// Plain text, unless it needs more than it inherits from the name.
    fn alias(&self, form: &Form) -> Value {
        let mut alias = Map::from_iter([("name".to_owned(), json!(form.text))]);
        if form.introduced {
            alias.insert("needs".into(), "cue".into());
        }
        if let Some(cues) = &form.cues {
            alias.insert("cues".into(), json!(cues));
        }
        if form.capital != self.capital && words(&form.text).iter().any(|word| word.is_capitalised()) {
            alias.insert("capital".into(), form.capital.into());
        }
        if alias.len() == 1 { json!(form.text) } else { alias.into() }
    }
}
