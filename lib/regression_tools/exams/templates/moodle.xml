<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for pool in pools %}
  {% set number = "%02d" | format(loop.index) %}
  <question type="category">
    <category><text>$course$/top/{{ exam.name }}/{{ number }} {{ pool.draws[0].template }}</text></category>
  </question>
  {% for draw in pool.draws %}
  {% set answer = draw.answer %}
  <question type="{{ 'multichoice' if answer is choice else 'numerical' }}">
    <name><text>{{ draw.template }} {{ "%02d" | format(loop.index) }}</text></name>
    <questiontext format="html">
      <text>{{ prompt(draw, "@@PLUGINFILE@@") }}</text>
      {% if draw.picture %}
      <file name="{{ draw.picture }}" path="/" encoding="base64">{{ encoded(draw.picture) }}</file>
      {% endif %}
    </questiontext>
    <generalfeedback format="html"><text>{{ draw.solution | html }}</text></generalfeedback>
    <defaultgrade>{{ pool.points | number }}</defaultgrade>
    <penalty>1</penalty>
    {% if answer is choice %}
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    {% for option in answer.options %}
    <answer fraction="{{ 100 if loop.index0 == answer.right else 0 }}" format="html">
      <text>{{ option.text | line }}</text>
      <feedback format="html"><text>{{ option.reply | line }}</text></feedback>
    </answer>
    {% endfor %}
    {% else %}
    {# The first answer that fits is the one that counts. #}
    <answer fraction="100">
      <text>{{ answer.value | number }}</text>
      <tolerance>{{ answer.tolerance | number }}</tolerance>
      <feedback format="html"><text></text></feedback>
    </answer>
    {% for mistake in answer.mistakes %}
    <answer fraction="0">
      <text>{{ mistake.value | number }}</text>
      <tolerance>{{ answer.tolerance | number }}</tolerance>
      <feedback format="html"><text>{{ mistake.reply | line }}</text></feedback>
    </answer>
    {% endfor %}
    <unitgradingtype>0</unitgradingtype>
    <showunits>3</showunits>
    {% endif %}
  </question>
  {% endfor %}
{% endfor %}
</quiz>
