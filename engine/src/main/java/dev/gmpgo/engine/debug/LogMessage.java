package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Evaluator;
import dev.gmpgo.engine.debug.value.Expression;
import dev.gmpgo.engine.debug.value.Rows;
import java.util.ArrayList;
import java.util.List;

/** What a log point prints: text, with an expression in each pair of braces. */
record LogMessage(List<String> texts, List<Expression> expressions) {
  static LogMessage parse(String message) throws EvaluationException {
    List<String> texts = new ArrayList<>();
    List<Expression> expressions = new ArrayList<>();
    int from = 0;
    for (int open = message.indexOf('{'); open >= 0; open = message.indexOf('{', from)) {
      int close = message.indexOf('}', open);
      if (close < 0) {
        throw new EvaluationException("the log message has a { without its }");
      }
      texts.add(message.substring(from, open));
      expressions.add(Expression.parse(message.substring(open + 1, close)));
      from = close + 1;
    }
    texts.add(message.substring(from));
    return new LogMessage(texts, expressions);
  }

  String in(Evaluator scope, Rows rows) {
    StringBuilder line = new StringBuilder(texts.get(0));
    for (int i = 0; i < expressions.size(); i++) {
      try {
        line.append(rows.text(scope.evaluate(expressions.get(i))));
      } catch (EvaluationException e) {
        line.append("{eval err: ").append(e.getMessage()).append('}');
      }
      line.append(texts.get(i + 1));
    }
    return line.toString();
  }
}
