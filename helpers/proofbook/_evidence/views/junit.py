"""junit.xml: a suite for each notebook on each profile. It is red exactly when the run is."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, tostring

from proofbook._evidence.results import CheckResult
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.text import one_line, plain
from proofbook._records.ids import CaseId
from proofbook._records.records import RED
from proofbook._records.subjects import described

_TAGS = dict.fromkeys(RED, "error") | {
    "failed": "failure",
    "skipped": "skipped",
    "known_failure": "skipped",
}
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def xml(run: Overview) -> bytes:
    cases: dict[tuple[str, str], list[CheckResult]] = defaultdict(list)
    for check in run.results.checks:
        cases[check.profile, check.notebook].append(check)
    faults = [(p.profile, p.notebook, p.message) for p in run.results.problems]
    if not run.green and not run.total.red:
        faults += [(name, "run", "no check passed on this profile") for name in run.unproved]
    for number, (profile, notebook, message) in enumerate(faults, 1):
        case_id = CaseId.of(notebook, f"(outside the checks, {number})")
        fault = CheckResult(id=case_id, profile=profile, outcome="not_run", message=message)
        cases[profile, notebook].append(fault)

    root = Element("testsuites", name="proofbook")
    machines = {(found.profile, found.notebook): found for found in run.results.environments}
    for (profile, notebook), own in cases.items():
        suite = SubElement(
            root, "testsuite", name=plain(f"{run.profiles[profile].label}.{notebook}")
        )
        qualifiers = "; ".join(run.profiles[profile].qualifiers)
        subjects = run.models.get((profile, notebook), [])
        if found := machines.get((profile, notebook)):
            properties = SubElement(suite, "properties")
            facts = found.model_dump(include={"device", "device_name", "simulated", "driver"})
            facts |= {"device": found.devices, "qualifiers": qualifiers}
            for each in subjects:
                facts |= {each.role: each.name, f"{each.role}_sha256": each.sha256}
            for name, value in (facts | found.versions).items():
                SubElement(properties, "property", name=plain(name), value=plain(str(value or "")))
        suite.extend(_testcase(check, suite.attrib["name"]) for check in own)
        # CI servers show this, and few show properties.
        if said := "\n".join(filter(None, [described(subjects) if subjects else "", qualifiers])):
            SubElement(suite, "system-out").text = plain(said)
    for group in [root, *root]:
        tests = list(group.iter("testcase"))
        group.set("tests", str(len(tests)))
        group.set("time", f"{sum(float(test.attrib['time']) for test in tests):.4f}")
        for attribute, tag in _COUNTS.items():
            group.set(attribute, str(sum(1 for _ in group.iter(tag))))
    content: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return content


def _testcase(check: CheckResult, suite: str) -> Element:
    case = Element("testcase", classname=suite, name=plain(check.id), time=str(check.seconds or 0))
    case.tail = "\n"
    if tag := _TAGS.get(check.outcome):
        result = SubElement(case, tag, type=check.outcome, message=one_line(check.message))
        # There may be tens of thousands of refusals, and the attribute has said it all.
        said = check.cause == "unsupported" and result.get("message") == check.message
        if check.outcome in RED and (check.detail or not said):
            result.text = plain(check.detail + check.message)
    elif check.outcome == "unexpected_pass":
        SubElement(case, "system-out").text = plain(f"declared to fail, but passed: {check.reason}")
    return case
