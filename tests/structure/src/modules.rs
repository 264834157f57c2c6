//! Reads a crate's modules, and resolves each path in them to the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::{Item, ItemMod, Visibility};

use crate::graph::Imports;
use crate::mentions::{Binding, Segments, bindings, paths_in};

const ROOT: usize = 0;

/// Finds the imports among the files of the crate with this root file.
pub fn imports_of(root_file: &Path) -> Imports {
    let folder = root_file.parent().unwrap();
    let mut tree = Tree::default();
    tree.add_module(None, root_file, folder, parse(root_file));

    let short = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();
    let mut imports = Imports::default();
    for (index, module) in tree.modules.iter().enumerate() {
        for path in &module.mentions {
            for target in tree.resolve(index, path, &mut BTreeSet::new()) {
                if let Target::Item { module: owner, name } = target {
                    imports.add(&short(&module.file), &short(&tree.modules[owner].file), &name);
                }
            }
        }
    }
    imports
}

fn parse(file: &Path) -> Vec<Item> {
    let place = file.display();
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{place}: {error}"));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{place}: {error}")).items
}

#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<usize>,
    children: BTreeMap<String, usize>,
    items: BTreeSet<String>,
    /// The words in its macro calls. A macro may define an item of any of these names.
    macro_words: BTreeSet<String>,
    bindings: Vec<Binding>,
    /// The paths that its code names, and those that it imports for its own use.
    mentions: Vec<Segments>,
}

enum Target {
    Module(usize),
    Item { module: usize, name: String },
}

/// The lookups that are under way, by module and name. Globs may lead back to one of them.
type Pending = BTreeSet<(usize, String)>;

#[derive(Default)]
struct Tree {
    modules: Vec<Module>,
}

impl Tree {
    /// Adds a module and those below it, whose files are in `folder`. Returns its index.
    fn add_module(
        &mut self,
        parent: Option<usize>,
        file: &Path,
        folder: &Path,
        items: Vec<Item>,
    ) -> usize {
        let index = self.modules.len();
        self.modules.push(Module { file: file.to_owned(), parent, ..Module::default() });
        for item in items {
            match item {
                Item::Mod(child) => self.add_child(index, folder, child),
                other => self.modules[index].add_item(&other),
            }
        }
        index
    }

    fn add_child(&mut self, parent: usize, folder: &Path, child: ItemMod) {
        let name = child.ident.to_string();
        let parent_file = self.modules[parent].file.clone();
        let attributes: Vec<_> = child.attrs.iter().map(|attribute| &attribute.meta).collect();
        let (file, items) = match &child.content {
            Some(_) if attributes.iter().any(|meta| is_cfg_test(meta)) => return,
            Some((_, items)) => (parent_file, items.clone()),
            None => {
                let flat = folder.join(format!("{name}.rs"));
                let file = match attributes.into_iter().find_map(stated_path) {
                    Some(stated) => parent_file.with_file_name(stated),
                    None if flat.exists() => flat,
                    None => folder.join(&name).join("mod.rs"),
                };
                let items = parse(&file);
                (file, items)
            }
        };
        let index = self.add_module(Some(parent), &file, &folder.join(&name), items);
        self.modules[parent].children.insert(name, index);
    }

    /// Follows a path as far as the first item on it: `model::Unit::Bytes` gives `Unit`.
    fn resolve(&self, module: usize, path: &[String], pending: &mut Pending) -> Vec<Target> {
        let Some((first, following)) = path.split_first() else {
            return vec![Target::Module(module)];
        };
        let targets = self.look_up(module, first, pending);
        if following.is_empty() {
            return targets;
        }
        // A module and a function may share a name, and only the module can have members.
        for target in &targets {
            if let Target::Module(inner) = target {
                return self.resolve(*inner, following, pending);
            }
        }
        targets
    }

    /// Finds what one name means in a module. A name from another crate means nothing.
    fn look_up(&self, index: usize, name: &str, pending: &mut Pending) -> Vec<Target> {
        let module = &self.modules[index];
        match name {
            "crate" => return vec![Target::Module(ROOT)],
            "self" => return vec![Target::Module(index)],
            "super" => return module.parent.map(Target::Module).into_iter().collect(),
            _ => {}
        }
        let mut targets = Vec::from_iter(module.children.get(name).copied().map(Target::Module));
        let own_item = Target::Item { module: index, name: name.to_owned() };
        if module.items.contains(name) {
            targets.push(own_item);
            return targets;
        }
        if !pending.insert((index, name.to_owned())) {
            return targets;
        }
        let mut is_bound = false;
        for binding in
            module.bindings.iter().filter(|binding| binding.name.as_deref() == Some(name))
        {
            is_bound = true;
            targets.extend(self.resolve(index, &binding.path, pending));
        }
        if targets.is_empty() && !is_bound {
            targets = self.look_up_in_globs(index, name, pending);
            if targets.is_empty() && module.macro_words.contains(name) {
                targets.push(own_item);
            }
        }
        pending.remove(&(index, name.to_owned()));
        targets
    }

    fn look_up_in_globs(&self, index: usize, name: &str, pending: &mut Pending) -> Vec<Target> {
        let mut targets = Vec::new();
        for glob in self.modules[index].bindings.iter().filter(|binding| binding.name.is_none()) {
            for source in self.resolve(index, &glob.path, pending) {
                if let Target::Module(source) = source {
                    targets.extend(self.look_up(source, name, pending));
                }
            }
        }
        targets
    }
}

impl Module {
    fn add_item(&mut self, item: &Item) {
        let name = match item {
            Item::Use(declaration) => {
                for binding in bindings(&declaration.tree, &[]) {
                    if matches!(declaration.vis, Visibility::Inherited) {
                        self.mentions.push(binding.path.clone());
                    }
                    self.bindings.push(binding);
                }
                return;
            }
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Union(item) => Some(&item.ident),
            Item::Macro(item) => {
                let text = item.mac.tokens.to_string();
                let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                self.macro_words.extend(words.map(str::to_owned));
                item.ident.as_ref()
            }
            _ => None,
        };
        self.items.extend(name.map(ToString::to_string));
        self.mentions.extend(paths_in(item.to_token_stream()));
    }
}

fn is_cfg_test(meta: &syn::Meta) -> bool {
    matches!(meta, syn::Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// Returns the file that `#[path = "…"]` names.
fn stated_path(meta: &syn::Meta) -> Option<String> {
    let pair = meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
    let literal: syn::LitStr = syn::parse2(pair.value.to_token_stream()).ok()?;
    Some(literal.value())
}
