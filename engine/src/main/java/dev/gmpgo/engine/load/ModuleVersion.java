package dev.gmpgo.engine.load;

/**
 * A module at one version. Maps are keyed by its {@link #toString}, since the first use of a
 * record's own {@code hashCode} costs a cold JVM tens of milliseconds.
 *
 * @param version empty for a main module, for a folder, and where a replacement takes any version
 */
record ModuleVersion(String path, String version) {
  /** Whether it comes later than another, by the rules of semantic versioning. */
  boolean isNewerThan(ModuleVersion other) {
    String[] mine = version.split("\\+", -1)[0].split("-", 2);
    String[] theirs = other.version.split("\\+", -1)[0].split("-", 2);
    int order = compareFields(mine[0].replace("v", ""), theirs[0].replace("v", ""));
    if (order != 0) {
      return order > 0;
    }
    // A release follows its pre-releases.
    if (mine.length != theirs.length) {
      return mine.length < theirs.length;
    }
    return mine.length == 2 && compareFields(mine[1], theirs[1]) > 0;
  }

  /** Between dots, numbers compare by value and come before words. */
  private static int compareFields(String left, String right) {
    String[] a = left.split("\\.", -1);
    String[] b = right.split("\\.", -1);
    for (int i = 0; i < Math.min(a.length, b.length); i++) {
      int order = Boolean.compare(isNumber(b[i]), isNumber(a[i]));
      if (order == 0 && isNumber(a[i])) {
        order = a[i].length() - b[i].length();
      }
      order = order != 0 ? order : a[i].compareTo(b[i]);
      if (order != 0) {
        return order;
      }
    }
    return a.length - b.length;
  }

  private static boolean isNumber(String field) {
    for (int i = 0; i < field.length(); i++) {
      if (!Character.isDigit(field.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return version.isEmpty() ? path : path + "@" + version;
  }
}
