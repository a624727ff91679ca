<?xml version="1.0" encoding="UTF-8"?>
{% macro material(text) %}<material><mattext texttype="text/html">{{ text }}</mattext></material>{% endmacro %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro show(name) %}<displayfeedback feedbacktype="Response" linkrefid="{{ name }}_fb"/>{% endmacro %}
{% macro feedback(name, text) %}<itemfeedback ident="{{ name }}_fb"><flow_mat>{{ material(text) }}</flow_mat></itemfeedback>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ ident }}" title="{{ exam.title }}">
    <qtimetadata>{{ field("qmd_timelimit", exam.minutes) }}{{ field("cc_maxattempts", 1) }}</qtimetadata>
    <section ident="root_section">
    {% for pool in pools %}
      {% set group = ident ~ "_" ~ loop.index %}
      <section ident="{{ group }}" title="{{ pool.draws[0].template }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>{{ pool.points | number }}</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
        {% for draw in pool.draws %}
        {% set answer = draw.answer %}
        <item ident="{{ group }}_{{ loop.index }}" title="{{ draw.template }} {{ '%02d' | format(loop.index) }}">
          <itemmetadata>
            <qtimetadata>
              {{ field("question_type", "multiple_choice_question" if answer is choice else "numerical_question") }}
              {{ field("points_possible", pool.points | number) }}
            </qtimetadata>
          </itemmetadata>
          <presentation>
            {{ material("<div>" ~ prompt(draw, "%24IMS-CC-FILEBASE%24/pictures") ~ "</div>") }}
            {% if answer is choice %}
            <response_lid ident="response1" rcardinality="Single">
              <render_choice>
                {% for option in answer.options %}
                <response_label ident="{{ 1000 + loop.index0 }}">{{ material(option.text | html) }}</response_label>
                {% endfor %}
              </render_choice>
            </response_lid>
            {% else %}
            <response_str ident="response1" rcardinality="Single">
              <render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib>
            </response_str>
            {% endif %}
          </presentation>
          <resprocessing>
            <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
            <respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general") }}</respcondition>
            {% if answer is choice %}
            {% for option in answer.options %}
            {% if option.reply %}
            <respcondition continue="Yes">
              <conditionvar><varequal respident="response1">{{ 1000 + loop.index0 }}</varequal></conditionvar>
              {{ show(1000 + loop.index0) }}
            </respcondition>
            {% endif %}
            {% endfor %}
            {% endif %}
            <respcondition continue="No">
              <conditionvar>
                {% if answer is choice %}
                <varequal respident="response1">{{ 1000 + answer.right }}</varequal>
                {% else %}
                {# A range, since Canvas can read a value and a margin as significant figures. #}
                <vargte respident="response1">{{ (answer.value - answer.tolerance) | number }}</vargte>
                <varlte respident="response1">{{ (answer.value + answer.tolerance) | number }}</varlte>
                {% endif %}
              </conditionvar>
              <setvar action="Set" varname="SCORE">100</setvar>
            </respcondition>
            {% if answer is not choice and answer.mistakes %}
            <respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general_incorrect") }}</respcondition>
            {% endif %}
          </resprocessing>
          {{ feedback("general", draw.solution | html) }}
          {% if answer is choice %}
          {% for option in answer.options %}
          {% if option.reply %}
          {{ feedback(1000 + loop.index0, option.reply | html) }}
          {% endif %}
          {% endfor %}
          {% elif answer.mistakes %}
          {# Canvas gives full marks to every number that has a condition, so mistakes get none. #}
          {{ feedback("general_incorrect", mistakes(answer)) }}
          {% endif %}
        </item>
        {% endfor %}
      </section>
    {% endfor %}
    </section>
  </assessment>
</questestinterop>
