//! The uses of `impl` blocks: methods, associated constants, and the traits that a type has.

use anyhow::{Result, bail};
use rustdoc_types::{Impl, ItemEnum, Type};

use super::lines::{Subject, Uses, function};
use super::syntax::{Parameters, Printer};

/// Traits that rustdoc lists, and that stable Rust cannot name.
const UNSTABLE_TRAITS: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

impl Uses<'_> {
    pub(super) fn impl_block(&mut self, block: &Impl) -> Result<()> {
        let trait_name = block.trait_.as_ref().map_or("", |path| path.path.as_str());
        let is_unstable = UNSTABLE_TRAITS.contains(&trait_name);
        if block.blanket_impl.is_some() || block.is_negative || is_unstable {
            return Ok(());
        }
        let mut parameters = self.printer.parameters(&Parameters::default(), &block.generics)?;
        let ty = name_lifetimes(&self.printer.ty(&block.for_)?, &mut parameters);
        let printer = Printer { self_type: &ty, ..self.printer };
        let members = self.members(&block.items);

        let Some(implemented) = &block.trait_ else {
            for (name, member) in members {
                let path = format!("<{ty}>::{name}");
                match &member.inner {
                    ItemEnum::Function(method) => self.call(printer, &path, &parameters, method)?,
                    ItemEnum::AssocConst { type_, .. } => {
                        let ty = Printer { elided: "'static", ..printer }.ty(type_)?;
                        let reader = function(&parameters, &format!("() -> {ty}"), &path);
                        self.add(format!("const {reader}"));
                    }
                    _ => bail!("the recorder cannot use an item of the kind of `{path}` yet"),
                }
            }
            return Ok(());
        };

        if block.is_synthetic {
            // Rustdoc's impls of auto traits leave out the bounds that the type itself has.
            parameters.predicates.extend(self.own_bounds(&block.for_)?);
        }
        let bound = name_lifetimes(&printer.path(implemented)?, &mut parameters);
        for (name, member) in members {
            if let ItemEnum::AssocType { type_: Some(value), .. } = &member.inner {
                let signature =
                    format!("(value: <{ty} as {bound}>::{name}) -> {}", printer.ty(value)?);
                self.add(function(&parameters, &signature, "value"));
            }
        }
        self.implemented.entry(Subject::new(&ty, &parameters)).or_default().insert(bound);
        Ok(())
    }

    fn own_bounds(&self, ty: &Type) -> Result<Vec<String>> {
        let Type::ResolvedPath(path) = ty else { return Ok(Vec::new()) };
        let generics = match self.printer.docs.index.get(&path.id).map(|item| &item.inner) {
            Some(ItemEnum::Struct(definition)) => &definition.generics,
            Some(ItemEnum::Enum(definition)) => &definition.generics,
            _ => return Ok(Vec::new()),
        };
        Ok(self.printer.parameters(&Parameters::default(), generics)?.predicates)
    }
}

/// Gives each `'_` in the header of an impl a name, and adds it to the parameters.
fn name_lifetimes(header: &str, parameters: &mut Parameters) -> String {
    let mut named = header.to_owned();
    while named.contains("'_") {
        let lifetime = format!("'l{}", parameters.lifetimes.len());
        named = named.replacen("'_", &lifetime, 1);
        // The header implies that `T` outlives the lifetime of `&T`, and a bound does not.
        for name in &parameters.names {
            if named.contains(&format!("&{lifetime} {name}>")) {
                parameters.predicates.push(format!("{name}: {lifetime}"));
            }
        }
        parameters.lifetimes.push(lifetime);
    }
    named
}
