package dev.gmpgo.engine.debug.history;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Reads and writes fields that have been made accessible, any primitive as its bits. */
final class Fields {
  private Fields() {}

  static @Nullable Object ref(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static void setRef(Field field, Object object, @Nullable Object value) {
    try {
      field.set(object, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static long word(Field field, Object object) {
    Class<?> type = field.getType();
    try {
      if (type == double.class) {
        return Double.doubleToRawLongBits(field.getDouble(object));
      } else if (type == float.class) {
        return Float.floatToRawIntBits(field.getFloat(object));
      }
      return type != boolean.class ? field.getLong(object) : field.getBoolean(object) ? 1 : 0;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static void setWord(Field field, Object object, long word) {
    Class<?> type = field.getType();
    try {
      if (type == long.class) {
        field.setLong(object, word);
      } else if (type == int.class) {
        field.setInt(object, (int) word);
      } else if (type == boolean.class) {
        field.setBoolean(object, word != 0);
      } else if (type == double.class) {
        field.setDouble(object, Double.longBitsToDouble(word));
      } else if (type == float.class) {
        field.setFloat(object, Float.intBitsToFloat((int) word));
      } else if (type == byte.class) {
        field.setByte(object, (byte) word);
      } else if (type == short.class) {
        field.setShort(object, (short) word);
      } else {
        field.setChar(object, (char) word);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
