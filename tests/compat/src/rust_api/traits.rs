//! The uses of a trait: calling it, and implementing it.

use anyhow::{Result, bail};
use rustdoc_types::{ItemEnum, Trait};

use super::lines::{Subject, Uses, function, named_function};
use super::syntax::{Parameters, Printer, Unnameable, angled};

impl Uses<'_> {
    /// Adds what a caller of a trait relies on, and what an implementor does.
    pub(super) fn interface(&mut self, path: &str, definition: &Trait) -> Result<()> {
        let own = self.printer.parameters(&Parameters::default(), &definition.generics)?;
        let bound = format!("{path}{}", own.arguments());
        let mut parameters = own.clone();
        parameters.add_type("This");
        parameters.predicates.push(format!("This: ?Sized + {bound}"));
        let printer = Printer { self_type: "This", ..self.printer };

        let mut is_sealed = false;
        for supertrait in &definition.bounds {
            match printer.bound(supertrait) {
                Err(error) if error.is::<Unnameable>() => is_sealed = true,
                supertrait => self.add(Subject::new("This", &parameters).implements(&supertrait?)),
            }
        }
        for (name, member) in self.members(&definition.items) {
            let member_path = format!("<This as {bound}>::{name}");
            match &member.inner {
                ItemEnum::Function(method) => {
                    self.call(printer, &member_path, &parameters, method)?
                }
                ItemEnum::AssocType { bounds, .. } => {
                    let mut with_value = parameters.clone();
                    with_value.add_type("Value");
                    with_value.predicates.push(format!("Value: {}", printer.bounds(bounds)?));
                    let meets = named_function("meets", &with_value, "()", "");
                    let types = angled(&[&parameters.names[..], &[member_path]].concat());
                    let check = function(&parameters, "()", &format!("meets::{types}()"));
                    self.add(format!("{meets} {check}"));
                }
                _ => bail!("the recorder cannot use an item of the kind of `{member_path}` yet"),
            }
        }
        if definition.is_dyn_compatible {
            self.add(function(&own, &format!("(_: &dyn {bound})"), ""));
        }
        if !is_sealed {
            for with_provided_methods in [false, true] {
                self.implementor(&bound, &own, definition, with_provided_methods)?;
            }
        }
        Ok(())
    }

    /// Adds a type that implements a trait. Its associated types are parameters, so that it meets
    /// no bound but the released ones.
    fn implementor(
        &mut self,
        bound: &str,
        own: &Parameters,
        definition: &Trait,
        with_provided_methods: bool,
    ) -> Result<()> {
        let printer = self.printer;
        let mut parameters = own.clone();
        let mut body = String::new();
        for (name, member) in self.members(&definition.items) {
            match &member.inner {
                ItemEnum::AssocType { bounds, .. } => {
                    parameters.add_type(name);
                    parameters.predicates.push(format!("{name}: {}", printer.bounds(bounds)?));
                    body += &format!("type {name} = {name}; ");
                }
                ItemEnum::Function(method) if with_provided_methods || !method.has_body => {
                    let generics = printer.parameters(&Parameters::default(), &method.generics)?;
                    let mut inputs = Vec::new();
                    for (input, ty) in &method.sig.inputs {
                        let pattern = if input == "self" { "self" } else { "_" };
                        inputs.push(format!("{pattern}: {}", printer.ty(ty)?));
                    }
                    let output = printer.output(method.sig.output.as_ref())?;
                    let signature = format!("({}){output}", inputs.join(", "));
                    body += &named_function(name, &generics, &signature, "loop {}");
                    body += " ";
                }
                _ => {}
            }
        }
        let associated = &parameters.names[own.names.len()..];
        let ty = format!("Implementor{}", angled(associated));
        let (declaration, where_clause) = (parameters.declaration(), parameters.where_clause());
        self.add(format!(
            "struct {ty}({}); impl{declaration} {bound} for {ty}{where_clause} {{ {body}}}",
            associated.join(", ")
        ));
        Ok(())
    }
}
