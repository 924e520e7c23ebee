package dev.gmpgo.inspect.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * All that it takes to make one run again, as a short word.
 *
 * <p>The word is {@code v2.LIBRARY.TEST.NUMBERS}. The library is {@code builtin} or such as {@code
 * go26}, and a program's word has no test. The numbers have seven bits to a byte, in Base64 for
 * URLs: the source's digest, the seed, the steps allowed (doubled, plus one for a long run), those
 * allowed alone, the flags (1 calm, 2 exhaustive, 4 coarse), the count of racy keys and each of
 * them, and for each forced switch the decisions since the one before, and three times its choice
 * plus its kind. Two bytes of CRC-32 end it, which cover the names too. A change to this, or to
 * what counts as a decision, needs a new version.
 *
 * <p>{@code v1.NUMBERS} is a run on the built-in library under {@link Rules#FIRST}. It has the
 * index of its case after the digest, no steps alone and no flags, and of a switch's choice only
 * that.
 */
public final class Token {
  private static final String FIRST = "v1.";
  private static final String SECOND = "v2.";
  private static final String BUILT_IN = "builtin";
  private static final Pattern WORD =
      Pattern.compile("v1\\.([^.]*)|v2\\.((?:builtin|go([1-9]\\d{0,3}))\\.(?:([^.]+)\\.)?)([^.]*)");

  private static final int CALM = 1;
  private static final int EXHAUSTIVE = 2;
  private static final int COARSE = 4;
  private static final int KINDS = 3;
  private static final int CHECK_BYTES = 2;

  /** Enough that a changed program is all but sure to be noticed. */
  private static final int DIGEST_MASK = (1 << 28) - 1;

  final Setting setting;

  /** Only their decisions and choices are known. */
  final List<Switch> switches;

  private final int digest;
  private final int goRelease;

  /** Empty for a program, and in a v1 token. */
  private final String test;

  /** A token that cannot be used, with the reason. */
  public static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    RefusedException(String reason) {
      super(reason);
    }
  }

  Token(int goRelease, String test, int digest, Setting setting, List<Switch> switches) {
    this.goRelease = goRelease;
    this.test = test;
    this.digest = digest & DIGEST_MASK;
    this.setting = setting;
    this.switches = switches;
  }

  public static Token parse(String word) throws RefusedException {
    if (!word.startsWith(FIRST) && !word.startsWith(SECOND)) {
      int dot = word.indexOf('.');
      throw new RefusedException(
          word.startsWith("v") && dot > 1 && Character.isDigit(word.charAt(1))
              ? "the token is of format "
                  + word.substring(0, dot)
                  + ", and this gmpgo reads v1 and v2"
              : "that is not a token: those of gmpgo explore begin with v1. or v2.");
    }
    Matcher parts = WORD.matcher(word);
    try {
      if (parts.matches()) {
        boolean isFirst = parts.group(1) != null;
        byte[] bytes = Base64.getUrlDecoder().decode(parts.group(isFirst ? 1 : 5));
        int length = bytes.length - CHECK_BYTES;
        String names = isFirst ? "" : parts.group(2);
        if (length > 0 && ByteBuffer.wrap(bytes).getShort(length) == check(names, bytes, length)) {
          int release = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
          String test = parts.group(4) == null ? "" : parts.group(4);
          return read(isFirst, release, test, ByteBuffer.wrap(bytes, 0, length));
        }
      }
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      // Reported as a wrong check is.
    }
    throw new RefusedException("the token is damaged: copy the whole of it");
  }

  /** The same run of the target's case that has its name. A v1 token allows no edit. */
  public Token fittedTo(Target target) throws RefusedException {
    if (goRelease != target.goRelease()) {
      String library = goRelease == 0 ? "the built-in library" : "the library of Go 1." + goRelease;
      throw new RefusedException("the token was made with " + library + ", and needs that");
    }
    int which = target.cases().stream().map(Target.Case::test).toList().indexOf(test);
    if (setting.rules() == Rules.FIRST) {
      which = isFor(target) && setting.which() < target.cases().size() ? setting.which() : -1;
    }
    if (which < 0) {
      throw new RefusedException(
          test.isEmpty()
              ? "the token was made for other source; explore this program to get one of its own"
              : "the token was made for " + test + ", and there is no such test here");
    }
    Setting fitted =
        new Setting(
            setting.rules(),
            which,
            setting.seed(),
            setting.limits(),
            setting.isCalm(),
            setting.racyKeys());
    return new Token(goRelease, test, digest, fitted, switches);
  }

  /** Whether the source is just as it was when the token was made. */
  public boolean isFor(Target target) {
    return digest == (target.digest() & DIGEST_MASK);
  }

  /** Whether it was made with Go's own library, and not the built-in one. */
  public boolean needsGo() {
    return goRelease != 0;
  }

  public long seed() {
    return setting.seed();
  }

  Strategy replayer() {
    return new Replay(switches);
  }

  @Override
  public String toString() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    boolean isFirst = setting.rules() == Rules.FIRST;
    write(out, digest);
    if (isFirst) {
      write(out, setting.which());
    }
    write(out, setting.seed());
    write(out, setting.limits().steps() * 2 + (setting.limits().isLong() ? 1 : 0));
    if (!isFirst) {
      write(out, setting.limits().soloSteps());
      write(
          out,
          (setting.isCalm() ? CALM : 0)
              | (setting.rules() == Rules.EXHAUSTIVE ? EXHAUSTIVE : 0)
              | (setting.rules() == Rules.COARSE ? COARSE : 0));
    }
    write(out, setting.racyKeys().length);
    for (int key : setting.racyKeys()) {
      write(out, key);
    }
    int previous = 0;
    for (Switch forced : switches) {
      write(out, forced.decision() - previous);
      write(out, isFirst ? forced.choice() : forced.choice() * KINDS + forced.kind().ordinal());
      previous = forced.decision();
    }
    String library = needsGo() ? "go" + goRelease : BUILT_IN;
    String names = isFirst ? "" : library + "." + (test.isEmpty() ? "" : test + ".");
    short check = check(names, out.toByteArray(), out.size());
    out.write(check >> Byte.SIZE);
    out.write(check);
    return (isFirst ? FIRST : SECOND)
        + names
        + Base64.getUrlEncoder().withoutPadding().encodeToString(out.toByteArray());
  }

  private static Token read(boolean isFirst, int goRelease, String test, ByteBuffer in) {
    int digest = number(in);
    int which = isFirst ? number(in) : 0;
    int seed = number(in);
    int length = number(in);
    int soloSteps = isFirst ? 0 : number(in);
    int flags = isFirst ? 0 : number(in);
    int keyCount = number(in);
    if (keyCount > in.remaining() || length / 2 > Explorer.MOST_STEPS) {
      throw new IllegalArgumentException("out of range");
    }
    int[] racyKeys = new int[keyCount];
    for (int i = 0; i < racyKeys.length; i++) {
      racyKeys[i] = number(in);
    }
    List<Switch> switches = new ArrayList<>();
    int kinds = isFirst ? 1 : KINDS;
    for (int decision = 0; in.hasRemaining(); ) {
      decision += number(in);
      int choice = number(in);
      switches.add(
          new Switch(Switch.Kind.values()[choice % kinds], decision, choice / kinds, 0, 0));
    }
    Rules rules = isFirst ? Rules.FIRST : rulesOf(flags);
    Setting.Limits limits = new Setting.Limits(length / 2, soloSteps, length % 2 == 1);
    Setting setting = new Setting(rules, which, seed, limits, (flags & CALM) != 0, racyKeys);
    return new Token(goRelease, test, digest, setting, switches);
  }

  private static Rules rulesOf(int flags) {
    if ((flags & EXHAUSTIVE) != 0) {
      return Rules.EXHAUSTIVE;
    }
    return (flags & COARSE) != 0 ? Rules.COARSE : Rules.SAMPLING;
  }

  private static void write(ByteArrayOutputStream out, int number) {
    int rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private static int number(ByteBuffer in) {
    long number = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      byte next = in.get();
      number |= (next & 0x7fL) << shift;
      if (next >= 0 && number <= Integer.MAX_VALUE) {
        return (int) number;
      }
    }
    throw new IllegalArgumentException("too large a number");
  }

  private static short check(String names, byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(names.getBytes(UTF_8));
    crc.update(bytes, 0, length);
    return (short) crc.getValue();
  }
}
