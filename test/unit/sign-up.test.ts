import { expect, test } from "vitest";
import { signInSchema, signUpSchema } from "#domain/people/member.ts";

const filled = {
  email: "aroha@example.com",
  password: "x".repeat(100),
  full_name: "Aroha",
  phone: "",
  account_type: "private_seller",
  website: "",
  company: "",
  license_number: "",
};

test("an address signs in however it was typed at sign-up", () => {
  const { email } = signUpSchema.parse({ ...filled, email: " Aroha@Example.com " });
  expect(email).toBe(signInSchema.parse(filled).email);
});

test.each(["021 555 0199", "+64 21 555 0199", "(09) 555-0199"])("%s is kept as typed", (phone) => {
  expect(signUpSchema.parse({ ...filled, phone }).phone).toBe(phone);
});

test.each([
  [{ email: `${"a".repeat(250)}@example.com` }, "Email must be less than 255 characters"],
  [{ password: "x".repeat(101) }, "Password must be less than 100 characters"],
  [{ password: " a long password" }, "Password cannot start or end with a space"],
  [{ password: "a long password\u00a0" }, "Password cannot start or end with a space"],
  [{ full_name: "x".repeat(101) }, "Name must be less than 100 characters"],
  [{ full_name: "\u200b" }, "Full name is required"],
])("refusal %#: $1", (fields, message) => {
  expect(signUpSchema.safeParse({ ...filled, ...fields }).error.issues).toMatchObject([
    { message },
  ]);
});

test("signing in needs a password", () => {
  const { error } = signInSchema.safeParse({ ...filled, password: "" });
  expect(error.issues).toMatchObject([{ message: "Password is required" }]);
});
