// Made-up clinical pictures. The codes are ICD-10-CM; the ranges are typical adult ones.

export interface Analyte {
  name: string;
  unit: string;
  normal: [low: number, high: number];
  /** Where this condition's results fall. */
  seen: [low: number, high: number];
  decimals: number;
}

export interface Condition {
  department: string;
  clinician: string;
  problems: [code: string, name: string][];
  medications: string[];
  visit: string;
  /** What else such a patient is booked for: in the office, and by video or telephone. */
  reasons: { office: string[]; remote: string[] };
  history: string;
  exam: string;
  plan: string;
  panel: [name: string, analytes: Analyte[]];
  imaging: [study: string, findings: string, impression: string];
}

const analyte = (
  name: string,
  unit: string,
  normal: Analyte['normal'],
  seen: Analyte['seen'],
  decimals = 0,
): Analyte => ({ name, unit, normal, seen, decimals });

export const METABOLIC_PANEL: Analyte[] = [
  analyte('Sodium', 'mmol/L', [135, 145], [136, 143]),
  analyte('Potassium', 'mmol/L', [3.5, 5.1], [3.7, 4.9], 1),
  analyte('Chloride', 'mmol/L', [98, 107], [99, 106]),
  analyte('Bicarbonate', 'mmol/L', [22, 29], [23, 28]),
  analyte('Urea nitrogen', 'mg/dL', [7, 20], [10, 22]),
  analyte('Creatinine', 'mg/dL', [0.6, 1.2], [0.7, 1.2], 2),
  analyte('Calcium', 'mg/dL', [8.6, 10.2], [8.8, 10], 1),
];

export const BLOOD_COUNT: Analyte[] = [
  analyte('White cell count', 'K/µL', [4, 11], [5.2, 9.4], 1),
  analyte('Hemoglobin', 'g/dL', [12, 17], [11.7, 14.6], 1),
  analyte('Platelets', 'K/µL', [150, 400], [190, 330]),
  analyte('Neutrophils', '%', [40, 75], [48, 70]),
];

export const DIABETES: Condition = {
  department: 'Endocrinology',
  clinician: 'Priya Raman, MD',
  problems: [
    ['E11.65', 'Type 2 diabetes with hyperglycemia'],
    ['I10', 'Essential hypertension'],
    ['E78.5', 'Hyperlipidemia'],
  ],
  medications: [
    'Metformin 1,000 mg twice daily',
    'Lisinopril 20 mg daily',
    'Atorvastatin 40 mg nightly',
  ],
  visit: 'Diabetes follow-up',
  reasons: {
    office: ['Diabetic foot exam', 'Blood pressure check', 'Glucose sensor start'],
    remote: ['A1c results', 'Glucose log review', 'Metformin side effects', 'Statin refill'],
  },
  history:
    'Returns for routine diabetes care. Home fasting glucose runs 150 to 180 mg/dL. Takes metformin with meals and misses about one dose a week. No hypoglycemia, polyuria or change in vision.',
  exam: 'Well appearing. Heart regular, lungs clear. Feet without ulcers; monofilament sensation intact at all ten sites; pedal pulses 2+.',
  plan: 'Type 2 diabetes, above the A1c goal of 7%. Continue metformin and discuss adding an SGLT2 inhibitor. Refer for a dilated eye exam. Repeat A1c in three months.',
  panel: [
    'Diabetes monitoring panel',
    [
      analyte('Hemoglobin A1c', '%', [4, 5.6], [7.6, 8.9], 1),
      analyte('Glucose, fasting', 'mg/dL', [70, 99], [142, 188]),
      analyte('LDL cholesterol', 'mg/dL', [0, 99], [72, 112]),
      analyte('Urine albumin/creatinine', 'mg/g', [0, 29], [12, 41]),
    ],
  ],
  imaging: [
    'US kidneys, bilateral',
    'Both kidneys are normal in size and echogenicity. No stone, mass or hydronephrosis.',
    'Normal renal ultrasound.',
  ],
};

export const CONDITIONS: Condition[] = [
  DIABETES,
  {
    department: 'Cardiology',
    clinician: 'Tomas Lindqvist, MD',
    problems: [
      ['I48.0', 'Paroxysmal atrial fibrillation'],
      ['I10', 'Essential hypertension'],
    ],
    medications: ['Apixaban 5 mg twice daily', 'Metoprolol succinate 50 mg daily'],
    visit: 'Atrial fibrillation follow-up',
    reasons: {
      office: ['Palpitations, ECG', 'Patch monitor fitting', 'Blood pressure check'],
      remote: [
        'Echo results',
        'Anticoagulant review',
        'Dizziness on metoprolol',
        'Monitor results',
      ],
    },
    history:
      'Two brief spells of palpitations since the last visit, each under ten minutes. No syncope, chest pain or bleeding. Walks a mile most days.',
    exam: 'Regular rate and rhythm today, no murmur. Jugular venous pressure normal. No ankle edema.',
    plan: 'Paroxysmal atrial fibrillation, rate controlled. Continue anticoagulation. Order a 14-day patch monitor and review in six weeks.',
    panel: [
      'Cardiac panel',
      [
        analyte('NT-proBNP', 'pg/mL', [0, 125], [140, 420]),
        analyte('Magnesium', 'mg/dL', [1.7, 2.4], [1.8, 2.2], 1),
        analyte('TSH', 'mIU/L', [0.4, 4.5], [1.1, 3.2], 2),
      ],
    ],
    imaging: [
      'Transthoracic echocardiogram',
      'Left ventricular ejection fraction 55 to 60%. Left atrium mildly dilated. Trace mitral regurgitation.',
      'Preserved systolic function with mild left atrial enlargement.',
    ],
  },
  {
    department: 'Pulmonology',
    clinician: 'Adaeze Nwosu, MD',
    problems: [
      ['J45.40', 'Moderate persistent asthma'],
      ['J30.9', 'Allergic rhinitis'],
    ],
    medications: [
      'Budesonide-formoterol 160/4.5 twice daily',
      'Albuterol inhaler as needed',
      'Cetirizine 10 mg daily',
    ],
    visit: 'Asthma review',
    reasons: {
      office: ['Spirometry', 'Night cough', 'Inhaler technique'],
      remote: ['Allergy panel results', 'Peak flow review', 'Inhaler refill', 'Asthma action plan'],
    },
    history:
      'Uses the rescue inhaler three times a week and wakes with a cough about twice a month. No oral steroids or emergency visits this year.',
    exam: 'Speaks in full sentences. Faint end-expiratory wheeze at both bases. Nasal mucosa pale and boggy.',
    plan: 'Asthma, partly controlled. Inhaler technique corrected and a spacer supplied. Spirometry before the next visit, in eight weeks.',
    panel: [
      'Allergy panel',
      [
        analyte('Total IgE', 'IU/mL', [0, 100], [160, 410]),
        analyte('Eosinophils, absolute', 'K/µL', [0, 0.5], [0.3, 0.7], 2),
        analyte('White cell count', 'K/µL', [4, 11], [5.2, 9.4], 1),
      ],
    ],
    imaging: [
      'XR chest, 2 views',
      'Lungs are mildly hyperinflated and clear. No effusion or pneumothorax. Heart size is normal.',
      'No acute cardiopulmonary disease.',
    ],
  },
  {
    department: 'Orthopedics',
    clinician: 'Daniel Whitcombe, DO',
    problems: [
      ['M17.11', 'Primary osteoarthritis, right knee'],
      ['E55.9', 'Vitamin D deficiency'],
    ],
    medications: ['Diclofenac 1% gel four times daily', 'Cholecalciferol 2,000 IU daily'],
    visit: 'Right knee pain',
    reasons: {
      office: ['Knee injection', 'Knee swelling', 'Brace fitting'],
      remote: ['X-ray results', 'Therapy progress', 'Pain medication review', 'Vitamin D results'],
    },
    history:
      'Aching right knee, worse on stairs and by evening. Morning stiffness lasts ten minutes. No locking, giving way or recent injury.',
    exam: 'Medial joint-line tenderness with crepitus and a small effusion. Range of motion 5 to 120 degrees. Ligaments stable.',
    plan: 'Right knee osteoarthritis. Six weeks of physical therapy for quadriceps strength. Consider an injection if there is no progress.',
    panel: [
      'Bone and inflammation panel',
      [
        analyte('Vitamin D, 25-hydroxy', 'ng/mL', [30, 100], [17, 28]),
        analyte('C-reactive protein', 'mg/L', [0, 8], [1, 6], 1),
        analyte('Uric acid', 'mg/dL', [2.5, 7], [3.8, 6.4], 1),
      ],
    ],
    imaging: [
      'XR right knee, 3 views',
      'Moderate narrowing of the medial compartment with marginal osteophytes. No fracture.',
      'Moderate medial osteoarthritis.',
    ],
  },
  {
    department: 'Family Medicine',
    clinician: 'Helen Marchetti, NP',
    problems: [
      ['E03.9', 'Hypothyroidism'],
      ['D50.9', 'Iron deficiency anemia'],
    ],
    medications: ['Levothyroxine 75 mcg every morning', 'Ferrous sulfate 325 mg every other day'],
    visit: 'Fatigue and thyroid check',
    reasons: {
      office: ['Annual wellness visit', 'Anemia follow-up', 'Neck exam'],
      remote: ['TSH results', 'Levothyroxine dose', 'Iron side effects', 'Ultrasound results'],
    },
    history:
      'Tired by mid-afternoon and feels the cold. Has been taking levothyroxine together with the iron tablet. Weight and sleep are unchanged.',
    exam: 'Mild conjunctival pallor. Thyroid not enlarged, no nodule felt. Reflexes normal.',
    plan: 'Under-replaced hypothyroidism, likely from poor absorption. Take the iron four hours apart from levothyroxine. Repeat TSH and ferritin in six weeks.',
    panel: [
      'Thyroid and iron studies',
      [
        analyte('TSH', 'mIU/L', [0.4, 4.5], [5.1, 8.3], 2),
        analyte('Free T4', 'ng/dL', [0.8, 1.8], [0.8, 1.1], 1),
        analyte('Ferritin', 'ng/mL', [20, 250], [9, 19]),
      ],
    ],
    imaging: [
      'US thyroid',
      'The gland is normal in size with a diffusely uneven texture. No discrete nodule.',
      'Appearance in keeping with chronic thyroiditis.',
    ],
  },
];
