package dev.gmpgo.engine.repl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The bodies that one function or method has had in a session, as Go declares them. If there are
 * several, each gets a name of its own, and the function calls the one that a variable chooses.
 */
final class Versions {
  /** A declaration, cut before its name. */
  record Version(String head, String rest, Set<String> imports) {}

  /**
   * What all the versions share.
   *
   * @param receiver its type; empty for a function
   * @param params their types; a variadic one begins with its dots
   */
  record Signature(
      String receiver,
      String name,
      List<String> params,
      List<String> results,
      Set<String> imports) {}

  /** How many statements came before the latest. */
  int since;

  private final List<Version> all = new ArrayList<>();
  private final Signature signature;

  Versions(Signature signature, Version first) {
    this.signature = signature;
    all.add(first);
  }

  boolean areSeveral() {
    return all.size() > 1;
  }

  Set<String> imports() {
    Set<String> imports = new HashSet<>(areSeveral() ? signature.imports : Set.of());
    all.forEach(version -> imports.addAll(version.imports));
    return imports;
  }

  /** For when nothing can have called the latest. */
  void replaceLatest(Version version) {
    all.set(all.size() - 1, version);
  }

  /** Returns the statement that puts it in force. */
  String add(Version version) {
    all.add(version);
    return chooser() + " = " + all.size();
  }

  String text() {
    if (!areSeveral()) {
      return all.get(0).head + all.get(0).rest;
    }
    StringJoiner text = new StringJoiner("\n\n");
    text.add("var " + chooser() + " = 1").add(dispatcher());
    for (int i = 0; i < all.size(); i++) {
      text.add(all.get(i).head + prefix(i + 1) + all.get(i).rest);
    }
    return text.toString();
  }

  private String dispatcher() {
    StringJoiner params = new StringJoiner(", ", "(", ")");
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < signature.params.size(); i++) {
      String type = signature.params.get(i);
      params.add("p" + i + " " + type);
      arguments.add("p" + i + (type.startsWith("...") ? "..." : ""));
    }
    boolean isMethod = !signature.receiver.isEmpty();
    String results = String.join(", ", signature.results);
    StringBuilder text = new StringBuilder("func ");
    text.append(isMethod ? "(r " + signature.receiver + ") " : "").append(signature.name);
    text.append(params).append(results.isEmpty() ? "" : " ");
    text.append(signature.results.size() > 1 ? "(" + results + ")" : results);
    text.append(" {\n\tswitch " + chooser() + " {\n");
    for (int number = 1; number <= all.size(); number++) {
      text.append(number < all.size() ? "\tcase " + number : "\tdefault").append(":\n\t\t");
      text.append(results.isEmpty() ? "" : "return ").append(isMethod ? "r." : "");
      text.append(prefix(number) + signature.name + arguments + "\n");
    }
    return text.append("\t}\n}").toString();
  }

  private String chooser() {
    String owner = signature.receiver.replaceAll("^\\*|\\[.*", "");
    return (owner.isEmpty() ? "" : owner + "_") + signature.name + "_version";
  }

  private static String prefix(int number) {
    return "v" + number + "_";
  }
}
