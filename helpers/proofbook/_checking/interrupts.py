"""What a check says when its kernel is interrupted."""

from proofbook._checking import frontend
from proofbook._checking.session import Session
from proofbook._records.ids import CaseId
from proofbook._records.phrases import counted
from proofbook._records.records import Record


def explain_interrupt(interrupt: KeyboardInterrupt, check: CaseId, session: Session) -> None:
    """Mark the cases that had not ended as not run, and give the interrupt one line that says so.

    It stays a KeyboardInterrupt, so the editor drops its queue, and %debug shows where it struck.
    """
    records = list(session.records[check].values())
    left = [each for each in records if each.outcome == "not_run" or each.is_left_over]
    for each in left:
        planned = Record(id=each.id, apis=each.apis, dtype=each.dtype, outcome="not_run")
        session.write(planned.model_copy(update={"reason": "interrupted"}))
    where = left[0].id if left else check
    interrupt.args = (
        f"{where.partition('::')[2]} was interrupted, after {len(records) - len(left):,} of "
        f"{counted(len(records), 'case')}. Run the cell again to finish the check.",
    )
    frontend.in_one_line(interrupt)
