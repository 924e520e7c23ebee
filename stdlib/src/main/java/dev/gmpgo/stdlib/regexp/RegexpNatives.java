package dev.gmpgo.stdlib.regexp;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.gmpgo.vm.Context;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Compiles and runs regular expressions. A program's handle is its {@link Pattern}. */
public final class RegexpNatives {
  private RegexpNatives() {}

  public static @Nullable Pattern compileProgram(
      Context context, @Nullable Str expression, boolean longest) {
    context.setRef(1, null);
    context.setRef(2, null);
    try {
      return Pattern.compile(Str.text(expression), longest ? Pattern.LONGEST_MATCH : 0);
    } catch (PatternSyntaxException e) {
      context.setRef(1, Str.of(e.getDescription()));
      context.setRef(2, Str.of(e.getPattern()));
      return null;
    }
  }

  public static boolean occursIn(Pattern program, @Nullable Str text) {
    return program.matcher(Subject.of(Str.orEmpty(text)).chars).find();
  }

  public static @Nullable Slice locate(
      Pattern program, @Nullable Str text, int groups, long limit) {
    Subject subject = Subject.of(Str.orEmpty(text));
    Matcher matcher = program.matcher(subject.chars);
    long[] bounds = new long[2 * groups];
    int size = 0;
    int from = 0;
    int previousEnd = -1;
    for (long left = limit; left != 0 && from <= subject.chars.length() && matcher.find(from); ) {
      int end = matcher.end();
      // An empty match right after another does not count.
      if (end != previousEnd) {
        if (size == bounds.length) {
          bounds = Arrays.copyOf(bounds, 2 * size);
        }
        for (int group = 0; group < groups; group++) {
          bounds[size++] = subject.byteOffset(matcher.start(group));
          bounds[size++] = subject.byteOffset(matcher.end(group));
        }
        left--;
      }
      from = end == from ? subject.next(from) : end;
      previousEnd = end;
    }
    return size == 0 ? null : Slice.wrap(bounds, size);
  }
}
