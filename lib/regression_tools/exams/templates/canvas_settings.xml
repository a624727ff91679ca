<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ ident }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ exam.title }}</title>
  <shuffle_answers>false</shuffle_answers>
  {# Or the first to finish could show the worked solutions to the rest. #}
  <hide_results>always</hide_results>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ pools | sum("points") | number }}</points_possible>
  <show_correct_answers>false</show_correct_answers>
  <time_limit>{{ exam.minutes }}</time_limit>
  <allowed_attempts>1</allowed_attempts>
  <available>false</available>
</quiz>
