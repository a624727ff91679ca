"""From facts to grades. Five rules hold here, and nothing here knows nbgrader or any LMS.

1. The facts are the only truth.                          facts, log
2. One pure function makes a grade.                       grade (results calls it for a class)
3. People change their minds.                             marks, hand_ins, facts.in_force
4. Ask, do not guess.                                     ids, roster, tables
5. A mark is on what the marker saw.                      marks, facts.Answer

term adds the grades up.
"""
