"""Chooses for a fighter that runs itself. A Gambit's row says what to do; this says where and to whom.

`autopilot` is the way in. It asks `deeds` which action to take, `footwork` where to move and `targeting` where
to aim; all three compare options by what the `appraisal` says they are worth, in HP, given a side's `stakes`.

The same Choice gets the same answer on any machine. So nothing is kept from one Choice to the next, effort is
counted and never timed, ties go to the first in a stated order, and worths are added with `fsum`, because `sum`
rounds differently from one version of Python to another.
"""
