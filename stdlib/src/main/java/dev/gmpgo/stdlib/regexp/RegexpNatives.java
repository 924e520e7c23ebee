package dev.gmpgo.stdlib.regexp;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Compiles and runs regular expressions. A program's handle is its {@link Pattern}, which a zero
 * Regexp lacks.
 */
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

  public static boolean occursIn(@Nullable Pattern handle, @Nullable Str text) {
    Pattern program = Values.nonNil(handle);
    Subject subject = new Subject(text);
    boolean found = program.matcher(subject).find();
    return subject.wasOverrun() ? program.matcher(subject.decodeAll()).find() : found;
  }

  public static @Nullable Slice locate(
      @Nullable Pattern handle, @Nullable Str text, int groups, long limit) {
    Pattern program = Values.nonNil(handle);
    Subject subject = new Subject(text);
    Slice found = search(program, limit < 0 ? subject.decodeAll() : subject, groups, limit);
    return subject.wasOverrun() ? search(program, subject.decodeAll(), groups, limit) : found;
  }

  private static @Nullable Slice search(Pattern program, Subject subject, int groups, long limit) {
    Matcher matcher = program.matcher(subject);
    long[] bounds = new long[2 * groups];
    int size = 0;
    int from = 0;
    int previousEnd = -1;
    for (long left = limit;
        left != 0 && from <= subject.length() && matcher.find(from) && !subject.wasOverrun(); ) {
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
