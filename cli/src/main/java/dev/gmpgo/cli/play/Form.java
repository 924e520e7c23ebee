package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;

/** The fields of a request. Bad ones throw an {@link IllegalArgumentException} for the user. */
record Form(Map<String, String> fields) {
  static Form parse(String query) {
    Map<String, String> fields = new HashMap<>();
    for (String field : query.split("&", -1)) {
      String[] parts = field.split("=", 2);
      fields.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
    return new Form(fields);
  }

  String text(String name) {
    String text = fields.get(name);
    if (text == null) {
      throw new IllegalArgumentException("The request has no " + name + ".");
    }
    return text;
  }

  /** A program's text. */
  String source() {
    String source = text("source");
    if (source.getBytes(UTF_8).length > EditedFile.MOST_BYTES) {
      throw new IllegalArgumentException(
          "The program is over the limit of " + EditedFile.MOST_BYTES / 1000 + " kB.");
    }
    return source;
  }

  long number(String name, long least, long most) {
    String text = text(name);
    long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
    if (number < least || number > most) {
      throw new IllegalArgumentException(
          "The " + name + " must be a number from " + least + " to " + most + ".");
    }
    return number;
  }
}
