//! Gives a counter its group, unit and description, and joins the APIs on which it is the same.

use gpu_counters::Unit;
use uuid::Uuid;

use super::Stated;
use crate::check::apis::Apis;
use crate::check::catalog::require_group;
use crate::check::{Checker, texts};
use crate::diagnostic::{Code, Diagnostic};
use crate::load::schema::{PerApi, Text};
use crate::model::{self, Counter, Form, Formula};

/// Every counter's UUID derives from this one and its name, so it can never change.
const UUID_NAMESPACE: Uuid = Uuid::from_u128(0x6f0d_3c1e_8a47_4b59_9d26_c7e1_5b84_a3f2);

/// What a counter is on one API, its formula aside.
struct Facts {
    group: String,
    unit: Unit,
    description: String,
}

impl Checker<'_> {
    /// For each API that offers the counter, its group, unit and description.
    fn facts(
        &mut self,
        counter: Stated<'_>,
        offered: &[bool],
        apis: &Apis<'_>,
    ) -> Vec<Option<Facts>> {
        let (name, own) = (counter.name, counter.own.map(|own| &own.entry));
        let glossary = self.catalog.glossary.get(name);
        macro_rules! first_stated {
            ($key:ident) => {
                self.first_stated(
                    apis,
                    [
                        own.and_then(|it| it.$key.as_ref()),
                        glossary.and_then(|it| it.$key.as_ref()),
                        counter.ruled.and_then(|it| it.$key.as_ref()),
                    ],
                )
            };
        }
        let (groups, units, descriptions) =
            (first_stated!(group), first_stated!(unit), first_stated!(description));
        let mut facts = |at: usize| {
            let keys = [
                ("group", groups[at].is_none()),
                ("unit", units[at].is_none()),
                ("description", descriptions[at].is_none()),
            ];
            for (key, _) in keys.into_iter().filter(|(_, missing)| *missing) {
                let code =
                    if key == "description" { Code::MissingDescription } else { Code::MissingKey };
                let diagnostic = Diagnostic::new(code, name.span, format!("`{name}` has no {key}"));
                self.report
                    .add(diagnostic.help(format!("state `{key}` here or in the `glossary`")));
            }
            groups[at].iter().for_each(|group| require_group(self.catalog, group, self.report));
            let description = descriptions[at].map(|it| texts::description(it, self.report));
            Some(Facts {
                group: groups[at]?.to_string(),
                unit: units[at]?.0,
                description: description?,
            })
        };
        (0..offered.len()).map(|at| offered[at].then(|| facts(at)).flatten()).collect()
    }

    fn first_stated<'v, T>(
        &mut self,
        apis: &Apis<'_>,
        values: [Option<&'v PerApi<T>>; 3],
    ) -> Vec<Option<&'v T>> {
        let [a, b, c] = values.map(|value| apis.each(value, self.report));
        (0..a.len()).map(|at| a[at].or(b[at]).or(c[at])).collect()
    }

    pub(super) fn counter(
        &mut self,
        stated: Stated<'_>,
        offered: &[bool],
        formulas: Vec<Option<Formula>>,
        apis: &Apis<'_>,
        generation: &model::Generation,
    ) -> Option<Counter> {
        let name = stated.name;
        if !offered.contains(&true) {
            let message = format!("none of the APIs of `{name}` is offered on {}", generation.name);
            let diagnostic = Diagnostic::new(Code::Uncollectable, name.span, message);
            self.formulas.fault(name.span, self.report, || {
                diagnostic.help("change its `apis`, or list it under `remove`")
            });
        }
        let discrete = stated.key(|it| &it.discrete).is_none_or(|it| **it);
        let streaming = stated.key(|it| &it.streaming).is_some_and(|it| **it);
        let mut forms: Vec<Form> = Vec::new();
        for (api, (facts, formula)) in
            self.facts(stated, offered, apis).into_iter().zip(formulas).enumerate()
        {
            let written = generation.formulas[name.as_str()][api].clone();
            let (Some(Facts { group, unit, description }), Some(formula), Some(written)) =
                (facts, formula, written)
            else {
                continue;
            };
            let form = Form {
                apis: vec![api],
                group,
                unit,
                description,
                discrete,
                streaming,
                written,
                formula,
            };
            if let Some(reason) = why_uncollectable(&form, api, generation) {
                let message = format!(
                    "no pass could collect `{name}` on {} with {}",
                    generation.name, generation.apis[api].name
                );
                self.formulas.fault(name.span, self.report, || {
                    Diagnostic::new(Code::Uncollectable, name.span, message).label(reason)
                });
            }
            let key = |it: &Form| (it.unit, it.written.span);
            let same = |it: &&mut Form| {
                key(it) == key(&form)
                    && (&it.group, &it.description, &it.formula)
                        == (&form.group, &form.description, &form.formula)
            };
            match forms.iter_mut().find(same) {
                Some(same) => same.apis.push(api),
                None => forms.push(form),
            }
        }
        let former_names = self.former_names.get(name.as_str()).copied().unwrap_or_default();
        let uuid = Uuid::new_v5(&UUID_NAMESPACE, former_names.first().unwrap_or(name).as_bytes())
            .as_u128();
        let former_names = former_names.iter().map(Text::to_string).collect();
        (!forms.is_empty()).then(|| Counter { name: name.to_string(), former_names, uuid, forms })
    }
}

/// A counter may take several passes, so it can be collected where each of its events can.
fn why_uncollectable(form: &Form, api: usize, generation: &model::Generation) -> Option<String> {
    let streaming = form.streaming && generation.apis[api].streaming;
    if !form.discrete && !streaming {
        return Some("it is not discrete, and it cannot be streamed there".to_owned());
    }
    form.formula.events().find_map(|input| {
        let block = &generation.blocks[input.block];
        let (name, event) = block.events.get_index(input.event)?;
        let (needed, limits) = (1 + u8::from(event.mode.is_some()), block.limits[api].as_ref()?);
        let kinds = [
            (form.discrete, limits.slots, "slots"),
            (streaming, limits.streaming_slots, "streaming slots"),
        ];
        let (_, slots, kind) =
            kinds.into_iter().find(|(used, slots, _)| *used && *slots < needed)?;
        Some(format!("`{name}` takes {needed} of the {slots} {kind} of {}", block.name))
    })
}
