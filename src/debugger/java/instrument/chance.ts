import { u2 } from "../bytecode/bytes.js";
import { OP } from "../bytecode/instructions.js";
import { call } from "./calls.js";
import type { Method } from "./method.js";

/** Makes a method's unseeded chance come from the seed, through Chance.java. */
export function seedChance({ type: { pool }, code, constructedAt }: Method): void {
  for (const instruction of code.instructions) {
    if (instruction.op !== OP.invokestatic && instruction.op !== OP.invokespecial) continue;
    const target = pool.reference(instruction.operand);
    switch (`${target.owner}.${target.name}${target.descriptor.replace(/\).*/, ")")}`) {
      case "java.lang.Math.random()":
      case "java.lang.StrictMath.random()":
        instruction.bytes = call(pool, "Chance.random");
        break;
      case "java.util.Collections.shuffle(Ljava/util/List;)":
        instruction.bytes = call(pool, "Chance.shuffle");
        break;
      case "java.util.concurrent.ThreadLocalRandom.current()":
        instruction.bytes = call(pool, "Chance.threadLocal");
        break;
      case "java.util.random.RandomGenerator.getDefault()":
        instruction.bytes = call(pool, "Chance.generator");
        break;
      case "java.security.SecureRandom.<init>()": {
        const isSuperCall = instruction.at + instruction.bytes.length === constructedAt;
        if (!isSuperCall) instruction.after.push(OP.pop, ...call(pool, "Chance.secure"));
        break;
      }
      case "java.util.Random.<init>()":
      case "java.util.SplittableRandom.<init>()":
        instruction.before.push(...call(pool, "Chance.nextSeed"));
        instruction.bytes = [
          OP.invokespecial,
          ...u2(pool.addMethod({ ...target, descriptor: "(J)V" })),
        ];
    }
  }
}
