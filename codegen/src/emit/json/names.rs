//! The model refers to things by index, and the JSON by name.

use crate::model::{Generation, Model};

/// Gives the names behind the indices of one generation.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub model: &'a Model,
    pub generation: &'a Generation,
}

impl<'a> Names<'a> {
    pub fn constant(self, index: usize) -> &'a str {
        &self.model.constants[index].name
    }

    pub fn variant(self, index: usize) -> &'a str {
        &self.generation.variants[index].name
    }

    /// Names the API of an entry of the model's `apis`. All metric sets belong to one API.
    pub fn api(self, index: usize) -> &'a str {
        match &self.generation.sets {
            Some(sets) => &sets.api,
            None => &self.generation.apis[index].name,
        }
    }

    pub fn apis(self, indices: &[usize]) -> Vec<&'a str> {
        let mut apis = Vec::from_iter(indices.iter().map(|&index| self.api(index)));
        apis.dedup();
        apis
    }

    pub fn set(self, index: usize) -> &'a str {
        &self.generation.apis[index].name
    }

    /// Names the metric sets among the model's `apis`, unless the generation has no sets.
    pub fn sets(self, indices: &[usize]) -> Option<Vec<&'a str>> {
        let names = indices.iter().map(|&index| self.set(index));
        self.generation.sets.is_some().then(|| names.collect())
    }
}
