"""The one resolver of reference: which thing each noun phrase and pronoun of a text stands for.

`entities_of` resolves a whole text. A reasoner that knows more, such as where things are, drives a
`Discourse` clause by clause and says how well each candidate fits.
"""

from .discourse import Discourse
from .entities import entities_of
from .matching import gender_of
from .referent import Fit, Referent, Resolution

__all__ = ["Discourse", "Fit", "Referent", "Resolution", "entities_of", "gender_of"]
