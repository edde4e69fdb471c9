import { useEffect, useState } from "react";

export const HAS_SPEECH = "speechSynthesis" in globalThis;

/** Some voices never report that they have finished. */
const LONGEST_SPEECH_MILLISECONDS = 20_000;

/** Reads `text` aloud, if there is any, and says whether it is still being read. */
export function useVoice(text: string | undefined, excited: boolean): boolean {
  const [finished, setFinished] = useState<string>();
  useEffect(() => {
    if (!text) return;
    const speech = new SpeechSynthesisUtterance(text.replaceAll("–", " ").replaceAll("−", "minus "));
    const finish = (): void => setFinished(text);
    Object.assign(speech, { lang: "en-GB", rate: excited ? 1.2 : 1.05, pitch: excited ? 1.25 : 1 });
    speech.onend = speech.onerror = finish;
    const timer = setTimeout(finish, LONGEST_SPEECH_MILLISECONDS);
    speechSynthesis.speak(speech);
    return () => {
      clearTimeout(timer);
      speech.onend = speech.onerror = null;
      speechSynthesis.cancel();
    };
  }, [text, excited]);
  return text !== undefined && text !== finished;
}
