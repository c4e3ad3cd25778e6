"""Aggregation and pronouns in German and Spanish. The texts are model-labelled."""

import pytest
import yaml

from realizer.planning import Aggregate, Pipeline
from realizer.reference.discourse.stage import Refer

GERMAN_CASES = """
Anna heiratet. Ben heiratet.: [{verb: heiraten, agent: Anna}, {verb: heiraten, agent: Ben}]
Anna und Ben singen.: [{verb: singen, agent: Anna}, {verb: singen, agent: Ben}]
Anna kommt an und macht die Tür auf.:
  [{verb: ankommen, agent: Anna}, {verb: aufmachen, agent: Anna, patient: Tür}]
Am Montag kauft Anna das Buch und Ben die Zeitung.:
  - {verb: kaufen, agent: Anna, patient: Buch, time: Montag}
  - {verb: kaufen, agent: Ben, patient: Zeitung, time: Montag}
Anna hilft dem Kind und dem Lehrer.:
  [{verb: helfen, agent: Anna, patient: Kind}, {verb: helfen, agent: Anna, patient: Lehrer}]
Anna hat gesungen. Anna bezahlt.:
  [{verb: singen, agent: Anna, perfect: true}, {verb: bezahlen, agent: Anna}]
Anna singt. Anna tanzt nicht.:
  [{verb: singen, agent: Anna}, {verb: tanzen, agent: Anna, polarity: negative}]
Anna trifft Ben, der die Tür aufmacht.:
  [{verb: treffen, agent: Anna, patient: Ben}, {verb: aufmachen, agent: Ben, patient: Tür}]
Anna kauft den Tisch. Maria putzt ihn.:
  - {verb: kaufen, agent: Anna, patient: {noun: Tisch, id: t}}
  - {verb: putzen, agent: Maria, patient: {id: t}}
"""
SPANISH_CASES = """
Ana se casa. Luis se casa.: [{verb: casarse, agent: Ana}, {verb: casarse, agent: Luis}]
Ana e Inés son altas.: [{carrier: Ana, attribute: alto}, {carrier: Inés, attribute: alto}]
Ana es alta y simpática.: [{carrier: Ana, attribute: alto}, {carrier: Ana, attribute: simpático}]
Ana es alta y está cansada.: [{carrier: Ana, attribute: alto}, {carrier: Ana, attribute: cansado}]
Ana ve a Luis. Ana canta hoy. Baila en casa.:
  - {verb: ver, agent: {name: Ana, id: a}, patient: Luis}
  - {verb: cantar, agent: {id: a}, time: hoy}
  - {verb: bailar, agent: {id: a}, location: casa}
"""


@pytest.mark.parametrize(("language", "cases"), [("de", GERMAN_CASES), ("es", SPANISH_CASES)])
def test_aggregated_text(language, cases):
    pipeline, plans_by_text = Pipeline([Aggregate(), Refer()], language), yaml.safe_load(cases)
    assert list(map(pipeline, plans_by_text.values())) == list(plans_by_text)
