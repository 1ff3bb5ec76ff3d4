"""What the command line, the hook and its installer share."""

MOST_BLOCKS = 2  # in one turn
REVIEW_QUESTIONS = 6  # about one session
REVIEW_SECONDS = 60  # for one question, retries included

PREFIX = "transcript-audit: "  # begins all that the hook says; by it, readers tell our feedback from a prompt
HOOK_USAGE = "usage: transcript-audit-hook [--review MODEL URL] < PAYLOAD; see `transcript-audit hook --help`"
