import { del, get, set } from "idb-keyval";
import { queryClient } from "#web/shared/api/query-client.ts";
import { profileQuery, saveProfile } from "#web/shared/member/member-queries.ts";
import { UploadFailure, uploadPhoto } from "#web/shared/upload/upload-photo.ts";
import { toast } from "#web/ui/toast.tsx";

// Only a signed-in member may upload, so the photo chosen at sign-up waits in the browser until
// the first sign-in, which may be days later. A failure here never blocks the account.

/** Bytes, because Safari's private tabs refuse to store a file. Earlier releases stored the file. */
type Kept = { name: string; type: string; bytes: ArrayBuffer } | File;

function keyOf(email: string): string {
  return `sign-up-photo:${email}`;
}

export async function keepAvatar(email: string, photo: File | null): Promise<void> {
  try {
    if (!photo) return await del(keyOf(email));
    const kept: Kept = { name: photo.name, type: photo.type, bytes: await photo.arrayBuffer() };
    await set(keyOf(email), kept);
  } catch (error) {
    console.warn("The profile photo could not be kept", error);
  }
}

export async function uploadKeptAvatar(email: string): Promise<void> {
  try {
    const kept = await get<Kept>(keyOf(email));
    if (!kept) return;
    const photo =
      kept instanceof File ? kept : new File([kept.bytes], kept.name, { type: kept.type });
    const { avatar_url } = await queryClient.fetchQuery(profileQuery);
    if (!avatar_url)
      await saveProfile({ avatar_url: await uploadPhoto(photo, { kind: "avatar" }) });
    await del(keyOf(email));
  } catch (error) {
    if (!(error instanceof UploadFailure))
      return console.warn("The profile photo could not be uploaded", error);
    toast.error(
      "Your profile photo was not added",
      `${error.message}. You can add one in Settings.`,
    );
    if (!error.canRetry) await keepAvatar(email, null);
  }
}
